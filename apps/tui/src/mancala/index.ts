import { mancalaTraits } from '@parlor/boards/mancala';
import type { MancalaTypes } from '@parlor/core/mancala';
import type { BoardKind } from '../table/index.ts';
import { Board } from './board.tsx';

export const mancalaBoard: BoardKind<MancalaTypes> = {
  ...mancalaTraits,
  Board,
  guide:
    'The board shows what the chosen move would do: 4→7 is a hole that has 4 stones and would have 7, and "ends" marks where the last stone would fall.',
};
