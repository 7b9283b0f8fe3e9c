import { yatzyTraits } from '@parlor/boards/yatzy';
import type { YatzyTypes } from '@parlor/core/yatzy';
import type { BoardKind } from '../table/index.ts';
import { Board } from './board.tsx';

export const yatzyBoard: BoardKind<YatzyTypes> = {
  ...yatzyTraits,
  Board,
  guide:
    'Pick the dice to keep, and Enter throws the others. ↑ and ↓ go to the sheet, where each open box shows what it would take. You are on par while your upper boxes keep pace with the bonus.',
};
