// A JavaScript caller may pass anything, so all that comes in is checked as a command line would be.
import { SolverCache } from '@parlor/ai';
import { findGame, type GameDefinition, required } from '@parlor/arena';
import type { CoachingDependencies } from '@parlor/arena/coaching';
import { conform, didYouMean, quoted } from '@parlor/core';
import { inlinePool, threadPool, userFolders, WrongCall } from '@parlor/platform';
import * as z from 'zod';

export const seedSchema = z.int().min(0).optional();
export const countSchema = z.int().min(1).optional();

export function readOptions<Shape extends z.ZodRawShape>(
  shape: Shape,
  given: unknown = {},
): z.output<z.ZodObject<Shape>> {
  const stray = Object.keys(given ?? {}).find((key) => !(key in shape));
  if (stray !== undefined)
    throw new WrongCall(`There is no option ${quoted(stray)}.${didYouMean(stray, Object.keys(shape))}`);
  return required(conform(z.object(shape), given, 'options'));
}

const defined = new WeakMap<object, GameDefinition>();

export async function definitionOf(game: unknown): Promise<GameDefinition> {
  if (typeof game === 'string') return required(await findGame(game));
  if (typeof game !== 'object' || game === null)
    throw new WrongCall("Give a game's name, or a game file's object.");
  const definition = defined.get(game) ?? (await import('@parlor/arena/game-files')).defineGame(game);
  defined.set(game, definition);
  return definition;
}

/** Solvers' tables that this program has loaded, so that a loop of calls reads each once. */
const loadedTables = new Map<string, Promise<Float64Array>>();

/**
 * Lends threads to the work, and ends them after it, so that none keeps the program alive.
 * A game that was given as an object cannot be sent to a thread.
 */
export async function withThreads<Value>(
  game: unknown,
  workers: number | undefined,
  work: (dependencies: CoachingDependencies) => Promise<Value>,
): Promise<Value> {
  // The build puts the library in a folder beside the worker.
  const pool =
    typeof game === 'string' ? threadPool(new URL('../worker.js', import.meta.url), workers) : inlinePool;
  try {
    return await work({
      pool,
      tables: new SolverCache({ folder: userFolders().cache, pool, loaded: loadedTables }),
    });
  } finally {
    await pool.close();
  }
}
