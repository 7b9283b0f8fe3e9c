import type { Tables } from '@parlor/ai';
import { type Bot, type Game, type GameId, GAMES, Match, playOut, type TypesOf } from '@parlor/core';
import type { Task } from '@parlor/platform';
import { botFor } from '../lineup.ts';
import { setupAt, type Simulation } from './plan.ts';
import { solitaireOf } from './solitaires.ts';

export interface SimulationJob<K extends GameId = GameId> {
  readonly simulation: Simulation<K>;
  readonly tables: Tables;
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
}

const playerFor = <K extends GameId>(
  { simulation, tables }: SimulationJob<K>,
  match: Match<TypesOf[K]>,
): Bot<TypesOf[K]> => botFor(simulation.game, match, 0, tables);

function playBatch<K extends GameId>(job: SimulationJob<K>): PlayedBatch {
  const { simulation, first, games } = job;
  const game: Game<TypesOf[K]> = GAMES[simulation.game];
  const { columns, rowOf } = solitaireOf(simulation.game);
  const cells = new Int32Array(games * columns.length);
  const finished = new Uint8Array(games);
  for (let offset = 0; offset < games; offset++) {
    const match = new Match(game, setupAt(simulation, first + offset));
    const outcome = playOut(match, [playerFor(job, match)]);
    const whole = !outcome.cutOff && !match.steps.some((step) => 'fault' in step);
    cells.set(rowOf(match.view('host'), outcome, whole), offset * columns.length);
    finished[offset] = Number(whole);
  }
  return { first, cells, finished };
}

export const simulationTask: Task<SimulationJob, PlayedBatch> = { name: 'simulation-batch', run: playBatch };
