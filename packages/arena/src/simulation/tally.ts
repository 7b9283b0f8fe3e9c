import { Match, type SettingValues } from '@parlor/core';
import { type Fault, FaultList } from '../outside/index.ts';
import type { Interval } from '../statistics/index.ts';
import { type Figures, figuresOf, type Frequency, type NoFigures } from './distribution.ts';
import { setupAt, type Simulation } from './plan.ts';
import type { PlayedBatch } from './play-batch.ts';
import { solitaireOf } from './solitaire.ts';

interface Facts {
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
  /** Why games were forfeited: the first hundred. */
  readonly faults: readonly Fault[];
  /** The mean of each column, over every game. */
  readonly columnMeans: Readonly<Record<string, number>>;
  /** Each value that came, the lowest first. */
  readonly histogram: readonly Frequency[];
}

/** What `--json` prints, and every report and screen reads. The figures are null when no game was finished. */
export type SimulationSummary = Facts & (Figures | NoFigures);

function boundsOf(simulation: Simulation): Interval {
  const { game } = simulation;
  return solitaireOf(simulation.game).bounds(new Match(game, setupAt(simulation, 0)).view('host'));
}

/** Counts in whole numbers, so the summary is the same however the games were split. */
export class SimulationTally {
  count = 0;
  private unfinished = 0;
  private readonly faultList = new FaultList();
  private readonly gamesByValue = new Map<number, number>();
  private readonly columnSums: number[];

  constructor(private readonly simulation: Simulation) {
    this.columnSums = solitaireOf(simulation.game).columns.map(() => 0);
  }

  get faults(): readonly Fault[] {
    return this.faultList.faults;
  }

  add({ first, cells, finished, faults }: PlayedBatch): void {
    const player = this.simulation.player.name;
    for (const { game, reason } of faults) this.faultList.add({ game: first + game + 1, player, reason });
    const { columns, measured } = solitaireOf(this.simulation.game);
    const column = columns.indexOf(measured);
    for (let cell = 0; cell < cells.length; cell++) this.columnSums[cell % columns.length] += cells[cell];
    for (let game = 0; game < finished.length; game++) {
      const value = cells[game * columns.length + column];
      if (finished[game]) this.gamesByValue.set(value, (this.gamesByValue.get(value) ?? 0) + 1);
      else this.unfinished++;
    }
    this.count += finished.length;
  }

  summary(): SimulationSummary {
    const { simulation, count, unfinished } = this;
    const { game, seed, player, settings, maxTurns } = simulation;
    const { measure, columns } = solitaireOf(game);
    const histogram = [...this.gamesByValue]
      .map(([value, games]) => ({ value, games }))
      .sort((one, other) => one.value - other.value);
    const means = this.columnSums.map((total, column): [string, number] => [
      columns[column],
      total / Math.max(1, count),
    ]);
    return {
      ...{ game: game.name, seed, count },
      ...figuresOf(histogram, boundsOf(simulation)),
      ...{
        measure,
        unfinished,
        faults: [...this.faults],
        interrupted: count < simulation.count,
        player: player.name,
        settings,
        maxTurns,
      },
      ...{ columnMeans: Object.fromEntries(means), histogram },
    };
  }
}
