import type { GameDefinition } from '../../game-definition.ts';
import { Engine } from '../engine.ts';

const NO_TABLES = { load: () => Promise.reject(new Error('This test has no solver.')) };

export const engineOf = (game: GameDefinition, pulse?: () => void) => new Engine(game, NO_TABLES, pulse);

/** A function from a request to its answer, both as values. */
export function askerOf(game: GameDefinition) {
  const engine = engineOf(game);
  return async (request: unknown) => JSON.parse(await engine.answer(JSON.stringify(request)));
}
