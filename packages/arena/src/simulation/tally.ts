import { drawBoard, Match, range, type SettingValues } from '@parlor/core';
import { type ExplainedFault, type Fault, FaultList } from '../outside/index.ts';
import { type Batch, type BatchResult, type Run, type Tally, unpackOutcome } from '../runs/index.ts';
import {
  type Frequency,
  histogramOf,
  type Length,
  LengthTally,
  type Mean,
  MeanTally,
} from '../statistics/index.ts';
import { type Figures, figuresOf, type NoFigures } from './distribution.ts';
import type { Solitaire } from './solitaire.ts';

interface Facts {
  readonly id: string;
  readonly game: string;
  readonly seed: number;
  /** The games played, which are fewer than those asked for only if the run was interrupted. */
  readonly count: number;
  readonly interrupted: boolean;
  readonly player: string;
  readonly settings: SettingValues;
  readonly maxTurns: number | null;
  /** What the figures and the histogram are of, such as "final score". */
  readonly measure: string;
  /** Ended by the limit on turns or a forfeit. They are in neither the figures nor the histogram. */
  readonly unfinished: number;
  /** Those of the unfinished games that the bot forfeited. */
  readonly forfeited: number;
  /** Why games were forfeited: the first hundred. */
  readonly faults: readonly Fault[];
  /** Of every game, the unfinished ones too, as is `score`. */
  readonly turns: Length;
  readonly score: Mean;
  /** The mean of each column, over every game. */
  readonly columnMeans: Readonly<Record<string, number>>;
  /** Each value that came, the lowest first. */
  readonly histogram: readonly Frequency[];
}

/** What `--json` prints, and every report and screen reads. The figures are null when no game was finished. */
export type SimulationSummary = Facts & (Figures | NoFigures);

/** The game's number, from 1, and then a value for each of the solitaire's columns. */
export type SimulationRow = readonly number[];

function solitaireOf({ game: { solitaire, title } }: Run): Solitaire {
  if (solitaire === undefined)
    throw new Error(`A simulation of ${title} was planned, but it is no solitaire.`);
  return solitaire;
}

export const rowColumns = (run: Run): string[] => ['game', ...solitaireOf(run).columns(run.settings)];

/** The tally of a run with one seat. */
export class SimulationTally implements Tally<SimulationRow, SimulationSummary> {
  games = 0;
  readonly scheduled: number;
  private unfinished = 0;
  private forfeited = 0;
  private readonly solitaire: Solitaire;
  private readonly columns: readonly string[];
  private readonly faultList = new FaultList();
  private readonly gamesByValue = new Map<number, number>();
  private readonly lengths = new LengthTally();
  private readonly scores = new MeanTally();
  private readonly columnSums: number[];

  constructor(private readonly run: Run) {
    this.scheduled = run.gamesEach;
    this.solitaire = solitaireOf(run);
    this.columns = this.solitaire.columns(run.settings);
    this.columnSums = this.columns.map(() => 0);
  }

  get faults(): readonly Fault[] {
    return this.faultList.faults;
  }

  get explainedFaults(): readonly ExplainedFault[] {
    return this.faultList.explained;
  }

  get finished(): boolean {
    return this.games === this.scheduled;
  }

  addBatch(
    { blocks }: Batch,
    { outcomes, cells = [], faults = [] }: BatchResult,
    report?: (row: SimulationRow) => void,
  ): void {
    const [{ name: player }] = this.run.players;
    for (const { game, reason } of faults)
      this.faultList.add({ game: this.games + game + 1, player, reason });
    this.forfeited += faults.length;
    const width = this.columns.length;
    const column = this.columns.indexOf(this.solitaire.measured);
    for (let cell = 0; cell < cells.length; cell++) this.columnSums[cell % width] += cells[cell];
    for (const game of range(blocks)) {
      const outcome = unpackOutcome(outcomes, game, 1);
      const value = cells[game * width + column];
      if (outcome.cutOff || outcome.faults.length > 0) this.unfinished++;
      else this.gamesByValue.set(value, (this.gamesByValue.get(value) ?? 0) + 1);
      this.lengths.addBlock([outcome], true);
      this.scores.addBlock(outcome.scores[0], 1, true);
      this.games++;
      report?.([this.games, ...cells.slice(game * width, (game + 1) * width)]);
    }
  }

  summary(): SimulationSummary {
    const { games: count, unfinished, forfeited } = this;
    const { id, game, seed, players, settings, maxTurns } = this.run;
    const { measure, bounds } = this.solitaire;
    const histogram = histogramOf(this.gamesByValue);
    const means = this.columnSums.map((total, column): [string, number] => [
      this.columns[column],
      total / Math.max(1, count),
    ]);
    const board = drawBoard(game, settings, seed);
    const opening = new Match(game, { settings, board, maxTurns, seats: players, seed }).view('host');
    return {
      ...{ id, game: game.name, seed, count },
      ...figuresOf(histogram, bounds(opening, settings)),
      ...{ turns: this.lengths.estimate(), score: this.scores.estimate() },
      ...{ measure, unfinished, forfeited, faults: [...this.faults], interrupted: !this.finished },
      ...{ player: players[0].name, settings, maxTurns, columnMeans: Object.fromEntries(means), histogram },
    };
  }
}
