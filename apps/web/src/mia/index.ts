import { miaTraits } from '@parlor/boards/mia';
import { mia, type MiaTypes } from '@parlor/core/mia';
import { miaCommentary } from '@parlor/observers/mia';
import type { BoardKind } from '../table/index.ts';
import { Board } from './board.tsx';
import './mia.css';

export const board: BoardKind<MiaTypes> = {
  ...miaTraits,
  Board,
  rules: { game: mia, commentary: miaCommentary },
  guide:
    'Roll, then look or announce blind. Under each value stands the chance to roll it or better. On a keyboard, type the two faces of a value, or M for Mia; D rolls, C checks, L looks and B goes blind.',
};
