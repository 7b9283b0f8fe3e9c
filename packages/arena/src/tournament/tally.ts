import { winnerOf } from '@parlor/core';
import { type BatchFault, type ExplainedFault, type Fault, FaultList } from '../outside/index.ts';
import { Sprt } from '../statistics/index.ts';
import { type Batch, type GameOutcome, unpackOutcome } from './batch.ts';
import { conclusionOf } from './conclusion.ts';
import type { Run } from './run.ts';
import { type Block, Schedule, seatedIn } from './schedule.ts';
import { Shares } from './shares.ts';
import type { Checkpoint, GameResult, Summary } from './summary.ts';

const MOST_RESULTS = 10_000;
const MOST_CHECKPOINTS = 64;

/** A run so far. */
export interface RunState {
  readonly games: number;
  readonly scheduled: number;
  readonly faults: readonly Fault[];
  readonly explainedFaults: readonly ExplainedFault[];
  /** Takes some milliseconds, since it resamples the ratings. */
  readonly summary: () => Summary;
}

/** Folds a run's batches, which must come in schedule order, into summaries of bounded size. */
export class Tally implements RunState {
  games = 0;
  readonly scheduled: number;
  private readonly schedule: Schedule;
  private readonly players: readonly string[];
  private readonly maps: readonly string[];
  private readonly shares: Shares;
  private readonly sprt?: Sprt;
  private readonly faultList = new FaultList();
  private decided = false;
  private wholeBlocks = 0;
  private results?: GameResult[] = [];
  private checkpoints: Checkpoint[] = [];
  private blocksToCheckpoint = 1;

  constructor(private readonly run: Run) {
    this.schedule = new Schedule(run);
    this.scheduled = this.schedule.games;
    this.players = run.players.map(({ name }) => name);
    this.maps = run.maps.map(({ name }) => name);
    this.shares = new Shares(this.players, this.maps, run.seats);
    if (run.sprt) this.sprt = new Sprt(run.sprt, run.seats);
  }

  get faults(): readonly Fault[] {
    return this.faultList.faults;
  }

  get explainedFaults(): readonly ExplainedFault[] {
    return this.faultList.explained;
  }

  get finished(): boolean {
    return this.decided || this.games === this.scheduled;
  }

  /** Games after a sequential test's verdict don't count. `report` hears of each one that does. */
  addBatch(
    { firstBlock, blocks }: Batch,
    packed: readonly number[],
    report?: (result: GameResult) => void,
    faults: readonly BatchFault[] = [],
  ): void {
    let game = 0;
    let fault = 0;
    for (let index = firstBlock; index < firstBlock + blocks && !this.decided; index++) {
      const block = this.schedule.blockAt(index);
      const outcomes: GameOutcome[] = [];
      for (let rotation = 0; rotation < block.games; rotation++) {
        for (; fault < faults.length && faults[fault].game === game; fault++) {
          const { seat, reason, lastWords } = faults[fault];
          const player = this.players[seatedIn(block, rotation)[seat]];
          this.faultList.add({ game: this.games + 1, player, reason }, lastWords);
        }
        outcomes.push(unpackOutcome(packed, game++, this.run.seats));
        if (++this.games > MOST_RESULTS) this.results = undefined;
        if (!report && !this.results) continue;
        const result = this.resultOf(block, rotation, outcomes[rotation]);
        this.results?.push(result);
        report?.(result);
      }
      this.shares.addBlock(block, outcomes);
      if (block.games === this.run.seats) this.addWholeBlock(block);
    }
  }

  summary(): Summary {
    const { id, game, seed, settings, seats, gamesEach, maxTurns, independent } = this.run;
    const { players, maps, games, scheduled, finished, results } = this;
    const shares = this.shares.estimate(seed);
    const sprt = this.sprtState();
    return {
      ...{ id, game: game.name, seed, settings, players, maps, seats, tables: this.schedule.tables },
      ...{ gamesEach, maxTurns, independent, games, scheduled, blocks: this.wholeBlocks, finished },
      conclusion: conclusionOf(this.run, { ...shares, sprt }),
      ...shares,
      overTime: [...this.checkpoints.filter((earlier) => earlier.games < games), this.checkpoint()],
      faults: [...this.faults],
      ...(sprt && { sprt }),
      ...(results && { results: [...results] }),
    };
  }

  sprtState(): Summary['sprt'] {
    const state = this.sprt?.state();
    // A bound that is crossed in the middle of a round is no verdict yet.
    return state && (this.decided ? state : { ...state, verdict: 'continue' });
  }

  private addWholeBlock(block: Block): void {
    this.wholeBlocks++;
    if (this.sprt) {
      this.sprt.add(this.shares.latestShare(block, 0));
      // Only after a round has every map had the same say.
      const roundEnded = this.wholeBlocks % this.schedule.blocksInRound === 0;
      this.decided = roundEnded && this.sprt.state().verdict !== 'continue';
    }
    if (this.wholeBlocks % this.blocksToCheckpoint !== 0) return;
    if (this.checkpoints.push(this.checkpoint()) < MOST_CHECKPOINTS) return;
    this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 1);
    this.blocksToCheckpoint *= 2;
  }

  private checkpoint(): Checkpoint {
    return { games: this.games, shares: this.shares.ofPlayers() };
  }

  private resultOf(block: Block, rotation: number, outcome: GameOutcome): GameResult {
    const players = seatedIn(block, rotation).map((player) => this.players[player]);
    const winner = winnerOf(outcome);
    const { turns, scores, places, cutOff, faults } = outcome;
    return {
      number: this.games,
      map: this.maps.at(block.map) ?? null,
      players,
      winner: winner === undefined ? null : players[winner],
      turns,
      scores,
      places,
      cutOff,
      faults: faults.map((seat) => players[seat]),
      seed: this.schedule.seedOf(block, rotation),
    };
  }
}
