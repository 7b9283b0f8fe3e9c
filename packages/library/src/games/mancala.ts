import * as rules from '@parlor/core/mancala';
import type { MancalaAction, MancalaView } from '../game-types.ts';

export type { MancalaAction, MancalaEvent, MancalaView } from '../game-types.ts';

/** The game's name, which the library's functions take. */
export const mancala = 'mancala';

/** The legal moves in a position. */
export const movesAt = (view: MancalaView): MancalaAction[] =>
  rules.choicesAt(view).map(({ action }) => ({ ...action }));

/** The position after a legal move, with no special stone drawn. The quickest way to search. */
export const makeMove = (view: MancalaView, move: MancalaAction): MancalaView => rules.makeMove(view, move);
