import type { Task } from '@parlor/platform';
import { findGame, gameFromCode } from './catalogue.ts';
import type { GameDefinition } from './game-definition.ts';
import type { GameCode } from './game-files/index.ts';
import { required } from './options.ts';

interface WithGame {
  readonly game: GameDefinition;
}

interface Sent<Rest> {
  /** A built-in game's name, or a game file's code. */
  readonly game: string | GameCode;
  readonly rest: Rest;
}

/** A task whose input has a `game`. Functions cannot cross between threads, so a worker makes its own. */
export function gameTask<Rest, Output>(
  name: string,
  run: (input: Rest & WithGame) => Output | Promise<Output>,
): Task<Rest & WithGame, Output> {
  return {
    name,
    run,
    encode: (input) => ({ game: input.game.code ?? input.game.name, rest: { ...input, game: undefined } }),
    decode: async ({ game, rest }: Sent<Rest>) => ({
      ...rest,
      game: typeof game === 'string' ? required(await findGame(game)) : await gameFromCode(game),
    }),
  };
}
