import type * as z from 'zod';
import { oneOf, onlyWith, settingsOf, wholeNumber } from '../settings.ts';
import { MOST_HOLES, USUAL_HOLES } from './board.ts';

export const MODES = ['traditional', 'arcade', 'kalah'] as const;

export const mancalaSettings = settingsOf(
  {
    mode: oneOf(MODES, 'Relays; relays with power-ups and special stones; or captures'),
    stones: wholeNumber({ least: 1, most: 8, usual: [4, 5, 6, 7, 8, 1, 2, 3] }, 'Stones a hole'),
    opening: oneOf(
      ['standard', 'balanced', 'random'],
      'Equal holes, a start that best play draws, or any row',
    ),
    holes: wholeNumber(
      { least: 1, most: MOST_HOLES, usual: [USUAL_HOLES, 7, 8, 1, 2, 3, 4, 5] },
      'Holes on each side',
    ),
    capture: onlyWith(
      'mode',
      'kalah',
      oneOf(['facing', 'always'], 'Capture only opposite stones, or even opposite none'),
    ),
  },
  ({ mode, stones, opening, holes }) => {
    if (opening !== 'balanced') return undefined;
    if (mode === 'kalah')
      return 'A balanced opening needs relays. Choose another mode than kalah, or opening=random.';
    if (holes !== USUAL_HOLES)
      return `A balanced opening needs holes=${USUAL_HOLES}, since its book has no other rows. Choose that, or opening=random.`;
    return stones === 4 ? undefined : 'A balanced opening needs stones=4. Choose that, or opening=standard.';
  },
);

export type MancalaSettings = Readonly<z.output<typeof mancalaSettings.schema>>;
