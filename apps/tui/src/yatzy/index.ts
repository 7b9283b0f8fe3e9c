import { padBeats } from '@parlor/boards/common';
import { yatzyTraits } from '@parlor/boards/yatzy';
import type { YatzyTypes } from '@parlor/core/yatzy';
import type { BoardKind } from '../table/index.ts';
import { Board } from './board.tsx';
import { PadBoard } from './pad.tsx';

export const yatzyBoard: BoardKind<YatzyTypes> = {
  ...yatzyTraits,
  Board,
  guide:
    'Pick the dice to keep, and Enter throws the others. ↑ and ↓ go to the sheet, where each open box shows what it would take. You are on par while your upper boxes keep pace with the bonus.',
};

export const yatzyPadBoard: BoardKind<YatzyTypes> = {
  ...yatzyTraits,
  beats: padBeats,
  Board: PadBoard,
  guide:
    'Throw your own dice. Type the five that you end on, then the key beside a box, and Enter. Or go to a box first, and type just its points. For a hint on what to keep, say with Tab which throw it is. u takes back an entry.',
};
