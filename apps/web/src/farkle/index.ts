import { farkleTraits } from '@parlor/boards/farkle';
import { farkle, type FarkleTypes } from '@parlor/core/farkle';
import { farkleCommentary } from '@parlor/observers/farkle';
import type { BoardKind } from '../table/index.ts';
import { Board } from './board.tsx';
import './farkle.css';

export const board: BoardKind<FarkleTypes> = {
  ...farkleTraits,
  Board,
  rules: { game: farkle, commentary: farkleCommentary },
  guide:
    'Tap the dice to keep, or one of the ways under them; then throw the rest or bank. On a keyboard, 1 to 6 pick dice, A throws again and B banks.',
};
