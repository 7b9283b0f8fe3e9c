import { farkleTraits } from '@parlor/boards/farkle';
import type { FarkleTypes } from '@parlor/core/farkle';
import type { BoardKind } from '../table/index.ts';
import { Board } from './board.tsx';

export const farkleBoard: BoardKind<FarkleTypes> = {
  ...farkleTraits,
  Board,
  guide:
    'The raised dice are the ones you keep. Ways to keep lists each choice with the dice left to throw and their risk of a farkle. In the race, ■ is banked and □ is at stake.',
};
