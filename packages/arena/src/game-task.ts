import type { Task } from '@parlor/platform';
import { loadGame } from './catalogue.ts';
import { type GameDefinition, gameWord } from './game-definition.ts';

interface WithGame {
  readonly game: GameDefinition;
}

/** A task whose input has a `game`. Functions cannot cross between threads, so a worker loads its own. */
export function gameTask<Rest, Output>(
  name: string,
  run: (input: Rest & WithGame) => Output | Promise<Output>,
): Task<Rest & WithGame, Output> {
  return {
    name,
    run,
    encode: (input) => ({ word: gameWord(input.game), rest: { ...input, game: undefined } }),
    decode: async ({ word, rest }: { word: string; rest: Rest }) => ({ ...rest, game: await loadGame(word) }),
  };
}
