import type * as z from 'zod';
import { oneOf, settingsOf, wholeNumber } from '../settings.ts';

export const MODES = ['traditional', 'arcade', 'kalah'] as const;

export const mancalaSettings = settingsOf({
  mode: oneOf(MODES, 'Relays; relays with power-ups and special stones; or captures'),
  stones: wholeNumber({ least: 1, most: 8, usual: [4, 5, 6, 7, 8, 1, 2, 3] }, 'Stones a hole'),
});

export type MancalaSettings = Readonly<z.output<typeof mancalaSettings.schema>>;
