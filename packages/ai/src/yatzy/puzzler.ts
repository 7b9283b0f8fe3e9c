import type { YatzyTypes } from '@parlor/core/yatzy';
import type { Puzzler } from '../expert.ts';

export const yatzyPuzzler: Puzzler<YatzyTypes> = {
  // A little over a point, so that no rounding brings it under.
  gap: 1.001,
  seats: 1,
  players: ['medium', 'hard'],
  natural: ['greedy'],
  ladder: ['greedy', 'easy', 'medium', 'hard'],
  positionOf: ({ sheets: [{ open, upper, boxes }], dice, throwsLeft }) => ({
    ...{ open, upper, dice, throwsLeft },
    ...(boxes.yahtzee ? { yahtzeeScored: true } : {}),
  }),
};
