import { yatzyTraits } from '@parlor/boards/yatzy';
import { yatzy, type YatzyTypes } from '@parlor/core/yatzy';
import { yatzyCommentary } from '@parlor/observers/yatzy';
import type { BoardKind } from '../table/index.ts';
import { Board } from './board.tsx';
import './yatzy.css';

export const board: BoardKind<YatzyTypes> = {
  ...yatzyTraits,
  Board,
  rules: { game: yatzy, commentary: yatzyCommentary },
  guide:
    'Tap the dice to keep, or a box of the sheet; the button then makes the move. You are on par while your upper boxes keep pace with the bonus. On a keyboard, 1 to 5 keep dice and A throws again.',
};
