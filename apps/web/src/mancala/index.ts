import { mancalaTraits } from '@parlor/boards/mancala';
import { mancala, type MancalaTypes } from '@parlor/core/mancala';
import { mancalaCommentary } from '@parlor/observers/mancala';
import type { BoardKind } from '../table/index.ts';
import { Board } from './board.tsx';
import './mancala.css';

export const board: BoardKind<MancalaTypes> = {
  ...mancalaTraits,
  Board,
  rules: { game: mancala, commentary: mancalaCommentary },
  guide:
    'Tap one of your holes to see what it would do: 4 → 7 is a hole that has 4 stones and would have 7, and the dashed ring marks where the last stone would fall. The button sows. On a keyboard, the digits pick holes, and C and D the power-ups.',
};
