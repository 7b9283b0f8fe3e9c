import type * as z from 'zod';
import { oneOf, settingsOf, wholeNumber } from '../settings.ts';

export const MODES = ['traditional', 'arcade', 'kalah'] as const;

export const mancalaSettings = settingsOf(
  {
    mode: oneOf(MODES, 'Relays; relays with power-ups and special stones; or captures'),
    stones: wholeNumber({ least: 1, most: 8, usual: [4, 5, 6, 7, 8, 1, 2, 3] }, 'Stones a hole'),
    opening: oneOf(
      ['standard', 'balanced', 'random'],
      'Equal holes, a start that best play draws, or any row',
    ),
  },
  ({ mode, stones, opening }) => {
    if (opening !== 'balanced') return undefined;
    if (mode === 'kalah')
      return 'A balanced opening needs relays. Choose another mode than kalah, or opening=random.';
    return stones === 4 ? undefined : 'A balanced opening needs stones=4. Choose that, or opening=standard.';
  },
);

export type MancalaSettings = Readonly<z.output<typeof mancalaSettings.schema>>;
