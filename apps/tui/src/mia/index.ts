import { miaTraits } from '@parlor/boards/mia';
import type { MiaTypes } from '@parlor/core/mia';
import type { BoardKind } from '../table/index.ts';
import { Board } from './board.tsx';

export const miaBoard: BoardKind<MiaTypes> = {
  ...miaTraits,
  Board,
  guide:
    'The ladder at the left lists the values from high to low, each with the chance to roll it or better, and who announced it in this round.',
};
