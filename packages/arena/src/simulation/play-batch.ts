import type { Tables } from '@parlor/ai';
import { type Game, type GameId, GAMES, Match, playOut, type TypesOf } from '@parlor/core';
import type { Task } from '@parlor/platform';
import { botFor, isOutside } from '../lineup.ts';
import { type BatchFault, faultsIn, Guests, type Outside } from '../outside/index.ts';
import { setupAt, type Simulation } from './plan.ts';
import { solitaireOf } from './solitaires.ts';

export interface SimulationJob<K extends GameId = GameId> {
  readonly simulation: Simulation<K>;
  readonly tables: Tables;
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

async function playBatch<K extends GameId>(job: SimulationJob<K>): Promise<PlayedBatch> {
  const { simulation, tables, outside, first, games } = job;
  const game: Game<TypesOf[K]> = GAMES[simulation.game];
  const { columns, rowOf } = solitaireOf(simulation.game);
  const cells = new Int32Array(games * columns.length);
  const finished = new Uint8Array(games);
  const faults: BatchFault[] = [];
  const guests = isOutside(simulation.game, simulation.player)
    ? new Guests(simulation.game, outside, simulation.timeMs)
    : undefined;
  try {
    for (let offset = 0; offset < games; offset++) {
      const match = new Match(game, setupAt(simulation, first + offset), { keepSteps: guests !== undefined });
      const outcome = guests
        ? await guests.playNumbered(match, tables, first + offset + 1, simulation.count)
        : playOut(match, [botFor(simulation.game, match, 0, tables)]);
      const fault = faultsIn(match.forfeits, offset).at(0);
      if (fault) faults.push(fault);
      const whole = !outcome.cutOff && fault === undefined;
      cells.set(rowOf(match.view('host'), outcome, whole), offset * columns.length);
      finished[offset] = Number(whole);
    }
  } finally {
    await guests?.dismiss();
  }
  return { first, cells, finished, faults };
}

export const simulationTask: Task<SimulationJob, PlayedBatch> = { name: 'simulation-batch', run: playBatch };
