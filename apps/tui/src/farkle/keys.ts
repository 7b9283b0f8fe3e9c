import { range } from '@parlor/core';
import { type KeySet, keySet } from '../stage/index.ts';

export const FARKLE_KEYS = {
  bank: keySet('b'),
  again: keySet('a'),
  /** A digit for each die of the throw. */
  dice: (count: number): KeySet =>
    keySet(count > 1 ? `1-${count}` : '1', ...range(count).map((place) => String(place + 1))),
} as const;
