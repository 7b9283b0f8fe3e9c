import { winnerOf } from '@parlor/core';
import { type ExplainedFault, type Fault, FaultList } from '../outside/index.ts';
import {
  type Batch,
  type BatchResult,
  type Block,
  type Fingerprint,
  type GameOutcome,
  type Run,
  Schedule,
  seatedIn,
  type Tally,
  unpackOutcome,
} from '../runs/index.ts';
import { LengthTally, Sprt } from '../statistics/index.ts';
import { conclusionOf } from './conclusion.ts';
import { Shares } from './shares.ts';
import type { Checkpoint, GameResult, Summary } from './summary.ts';
import { Variety } from './variety.ts';

const MOST_RESULTS = 10_000;
const MOST_CHECKPOINTS = 64;

/** For a batch that was stored without fingerprints: games that ended alike count as one, but never as repeats. */
const roughFingerprint = ({ turns, scores }: GameOutcome): Fingerprint => ({
  hash: scores.reduce((hash, score) => (hash * 1_000_003 + score) % 2 ** 32, turns),
  luck: true,
});

/** The tally of a run with two or more seats. */
export class TournamentTally implements Tally<GameResult, Summary> {
  games = 0;
  readonly scheduled: number;
  private readonly schedule: Schedule;
  private readonly players: readonly string[];
  private readonly maps: readonly string[];
  private readonly shares: Shares;
  private readonly lengths = new LengthTally();
  private readonly variety: Variety;
  private readonly sprt?: Sprt;
  private readonly faultList = new FaultList();
  private decided = false;
  private wholeBlocks = 0;
  private results?: GameResult[];
  private checkpoints: Checkpoint[] = [];
  private blocksToCheckpoint = 1;

  /** A `brief` tally, for one of many runs, keeps neither each game's result nor ratings. */
  constructor(
    private readonly run: Run,
    { brief = false } = {},
  ) {
    if (!brief) this.results = [];
    this.schedule = new Schedule(run);
    this.scheduled = this.schedule.games;
    this.players = run.players.map(({ name }) => name);
    this.maps = run.maps.map(({ name }) => name);
    this.shares = new Shares(run.players, this.maps, run.seats, run.opponents, !brief);
    this.variety = new Variety(run, this.schedule);
    if (run.sprt) this.sprt = new Sprt(run.sprt, run.seats);
  }

  get faults(): readonly Fault[] {
    return this.faultList.faults;
  }

  get explainedFaults(): readonly ExplainedFault[] {
    return this.faultList.explained;
  }

  get finished(): boolean {
    return this.decided || this.variety.exhausted || this.games === this.scheduled;
  }

  get wantsFingerprints(): boolean {
    return this.variety.wantsFingerprints;
  }

  /** Games after the run has finished don't count. */
  addBatch(
    { firstBlock, blocks }: Batch,
    { outcomes: packed, faults = [], fingerprints }: BatchResult,
    report?: (result: GameResult) => void,
  ): void {
    let game = 0;
    let fault = 0;
    for (let index = firstBlock; index < firstBlock + blocks && !this.finished; index++) {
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
      const fresh =
        !this.variety.wantsFingerprints ||
        this.variety.addBlock(
          block,
          fingerprints?.slice(game - block.games, game) ?? outcomes.map(roughFingerprint),
          (rotation) =>
            seatedIn(block, rotation)
              .map((player) => this.run.players[player].player)
              .join(),
        );
      const whole = block.games === this.run.seats;
      this.shares.addBlock(block, outcomes, whole && fresh);
      // A gauntlet plays each seed once for every entry, so its blocks are not independent.
      this.lengths.addBlock(outcomes, whole && fresh && !this.sharesSeeds);
      if (whole) this.addWholeBlock(block, fresh);
    }
  }

  summary(): Summary {
    const { id, game, seed, settings, seats, gamesEach, maxTurns, independent, opponents } = this.run;
    const { players, maps, games, scheduled, finished, results } = this;
    const shares = this.shares.estimate(seed);
    const sprt = this.sprtState();
    const { distinctGames, repeated: repeatedGames } = this.variety;
    return {
      ...{ id, game: game.name, seed, settings, players, maps, seats, tables: this.schedule.groups },
      ...{ gamesEach, maxTurns, independent, games, scheduled, blocks: this.wholeBlocks, finished },
      ...{ distinctGames, repeatedGames },
      ...{ turns: this.lengths.estimate(), cutOff: this.lengths.cutOff, draws: this.shares.draws },
      ...(opponents && { gauntlet: players.slice(-opponents) }),
      conclusion: conclusionOf(this.run, {
        ...shares,
        games,
        distinctGames,
        repeatedGames,
        sprt,
        opponents: this.shares.ofOpponents(),
      }),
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

  private get sharesSeeds(): boolean {
    const { opponents, players } = this.run;
    return opponents !== undefined && players.length - opponents > 1;
  }

  private addWholeBlock(block: Block, fresh: boolean): void {
    this.wholeBlocks++;
    if (this.sprt) {
      if (fresh) this.sprt.add(this.shares.latestShare(block, 0));
      // Only after a round has every map had the same say.
      const roundEnded = this.wholeBlocks % this.schedule.blocksInRound === 0;
      this.decided = roundEnded && !this.variety.tooFew && this.sprt.state().verdict !== 'continue';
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
