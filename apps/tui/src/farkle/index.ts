import { padBeats } from '@parlor/boards/common';
import { farkleTraits } from '@parlor/boards/farkle';
import type { FarkleTypes } from '@parlor/core/farkle';
import type { BoardKind } from '../table/index.ts';
import { Board } from './board.tsx';
import { PadBoard } from './pad.tsx';

export const farkleBoard: BoardKind<FarkleTypes> = {
  ...farkleTraits,
  Board,
  guide:
    'The raised dice are the ones you keep. Ways to keep lists each choice with the dice left to throw and their risk of a farkle. In the race, ■ is banked and □ is at stake.',
};

export const farklePadBoard: BoardKind<FarkleTypes> = {
  beats: padBeats,
  Board: PadBoard,
  guide:
    'Throw your own dice. Type each throw and pick what you keep, or type just the points of the whole turn. u takes back an entry.',
};
