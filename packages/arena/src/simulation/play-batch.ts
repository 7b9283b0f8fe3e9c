import type { SolverTables } from '@parlor/ai';
import { Match, playOut } from '@parlor/core';
import type { GameDefinition } from '../game-definition.ts';
import { gameTask } from '../game-task.ts';
import { botFor, isOutside } from '../lineup.ts';
import { type BatchFault, faultsIn, BotProcesses, type Outside } from '../outside/index.ts';
import { setupAt, type Simulation } from './plan.ts';
import { solitaireOf } from './solitaire.ts';

export interface SimulationJob {
  readonly simulation: Omit<Simulation, 'game'>;
  readonly game: GameDefinition;
  readonly tables: SolverTables;
  readonly outside: Outside;
  /** From 0. */
  readonly first: number;
  readonly games: number;
}

/** Typed arrays, which cross between threads as one copy. */
export interface PlayedBatch {
  readonly first: number;
  /** One row after another. */
  readonly cells: Int32Array;
  /** For each game, 0 if the limit on turns or a forfeit ended it. */
  readonly finished: Uint8Array;
  readonly faults: readonly BatchFault[];
}

async function playBatch(job: SimulationJob): Promise<PlayedBatch> {
  const { game, tables, outside, first, games } = job;
  const simulation = { ...job.simulation, game };
  const { columns, rowOf } = solitaireOf(simulation.game);
  const cells = new Int32Array(games * columns.length);
  const finished = new Uint8Array(games);
  const faults: BatchFault[] = [];
  const processes = isOutside(simulation.game, simulation.player)
    ? new BotProcesses(simulation.game, outside, simulation.timeMs)
    : undefined;
  try {
    for (let offset = 0; offset < games; offset++) {
      const match = new Match(game, setupAt(simulation, first + offset), {
        keepSteps: processes !== undefined,
      });
      const outcome = processes
        ? await processes.playNumbered(match, tables, first + offset + 1, simulation.count)
        : playOut(match, [botFor(simulation.game, match, 0, tables)]);
      const fault = faultsIn(match.forfeits, offset).at(0);
      if (fault) faults.push(fault);
      const whole = !outcome.cutOff && fault === undefined;
      cells.set(rowOf(match.view('host'), outcome, whole), offset * columns.length);
      finished[offset] = Number(whole);
    }
  } finally {
    await processes?.close();
  }
  return { first, cells, finished, faults };
}

export const simulationTask = gameTask<SimulationJob, PlayedBatch>('simulation:batch', playBatch);
