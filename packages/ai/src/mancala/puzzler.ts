import { sum } from '@parlor/core';
import type { MancalaTypes } from '@parlor/core/mancala';
import type { Puzzler } from '../expert.ts';

/** With so few in the holes a proof is quick on any board, and a person can count it out. */
const MOST_STONES_LEFT = 20;

export const mancalaPuzzler: Puzzler<MancalaTypes> = {
  gap: 2,
  seats: 2,
  players: ['random', 'greedy', 'easy', 'easy'],
  natural: ['greedy'],
  ladder: ['greedy', 'easy', 'medium'],
  checkSettings: ({ mode }) =>
    mode === 'arcade'
      ? "Arcade's special stones are beyond the solver, and a puzzle needs an exact answer. Use --set mode=traditional or kalah."
      : undefined,
  // South's alone, whose holes are the near ones and whose margin `advise` gives.
  positionOf: ({ south, north, stores, toMove }) =>
    toMove === 'south' && sum([...south, ...north]) <= MOST_STONES_LEFT
      ? { south, north, stores, toMove }
      : undefined,
};
