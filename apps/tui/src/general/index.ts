import type { BoardKind } from '../table/index.ts';
import { boardFor, type NamedGame } from './board.tsx';

export type { NamedGame };

const kinds = new WeakMap<NamedGame, BoardKind>();

/** The board of a game that has none of its own, such as a game file's. A game always gets the same object. */
export function generalBoard(game: NamedGame): BoardKind {
  const kind = kinds.get(game) ?? {
    Board: boardFor(game),
    beats: (_, byPerson) => (byPerson ? 0.3 : 1),
    hasSecret: () => game.hasSecrets ?? true,
    guide:
      'Seats have letters in the order of play. Among many choices, / finds those with the words that you type.',
  };
  kinds.set(game, kind);
  return kind;
}
