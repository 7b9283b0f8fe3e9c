import type { SolverTables } from '@parlor/ai';
import { range } from '@parlor/core';
import type { Pool } from '@parlor/platform';
import { inOrder } from '../in-order.ts';
import { NO_OUTSIDE, type Outside } from '../outside/index.ts';
import type { Simulation } from './plan.ts';
import { type PlayedBatch, type SimulationJob, simulationTask } from './play-batch.ts';
import { solitaireOf } from './solitaire.ts';
import { type SimulationSummary, SimulationTally } from './tally.ts';

/** The game's number, from 1, and then a value for each of the solitaire's columns. */
export type SimulationRow = readonly number[];

export const rowColumns = ({ game }: Simulation): string[] => ['game', ...solitaireOf(game).columns];

export interface SimulationOptions {
  readonly pool: Pool;
  /** Those that the bot plays from: see `tablesFor`. */
  readonly tables?: SolverTables;
  readonly outside?: Outside;
  /** Ends the run at once, with the summary of the games counted so far. */
  readonly signal?: AbortSignal;
  /** Gets every row in order, a batch at a time, and is waited for. */
  readonly onRows?: (rows: readonly SimulationRow[]) => void | Promise<void>;
  readonly onProgress?: (state: Pick<SimulationTally, 'count' | 'faults' | 'summary'>) => void;
}

const FEWEST_GAMES = 8;
const MOST_GAMES = 1024;
const PART_OF_EARLIER_WORK = 1 / 8;

/** Batches start small and grow, so that a slow bot soon shows progress and a quick one wastes no time on messages. */
function* jobsOf(
  { game, ...simulation }: Simulation,
  tables: SolverTables,
  outside: Outside,
): Generator<SimulationJob, undefined> {
  for (let first = 0; first < simulation.count;) {
    const grown = FEWEST_GAMES + Math.floor(first * PART_OF_EARLIER_WORK);
    const games = Math.min(grown, MOST_GAMES, simulation.count - first);
    yield { game, simulation, tables, outside, first, games };
    first += games;
  }
}

function rowsOf({ first, cells, finished }: PlayedBatch): SimulationRow[] {
  const width = cells.length / finished.length;
  return range(finished.length).map((game) => [
    first + game + 1,
    ...cells.subarray(game * width, (game + 1) * width),
  ]);
}

export async function runSimulation(
  simulation: Simulation,
  options: SimulationOptions,
): Promise<SimulationSummary> {
  const { pool, tables = {}, outside = NO_OUTSIDE, signal, onRows, onProgress } = options;
  const tally = new SimulationTally(simulation);
  const play = (job: SimulationJob): Promise<PlayedBatch> => pool.run(simulationTask, job);
  for await (const batch of inOrder(jobsOf(simulation, tables, outside), play, pool, signal)) {
    tally.add(batch);
    await onRows?.(rowsOf(batch));
    onProgress?.(tally);
  }
  return tally.summary();
}
