import type { FarkleTypes } from '@parlor/core/farkle';
import type { Puzzler } from '../expert.ts';

export const farklePuzzler: Puzzler<FarkleTypes> = {
  // A little over half a percent, so that no rounding brings it under.
  gap: 0.005_001,
  seats: 2,
  players: ['cautious', 'aggressive', 'greedy'],
  natural: ['cautious', 'greedy'],
  ladder: ['cautious', 'aggressive', 'greedy'],
  checkSettings: (settings) =>
    settings['three-farkles'] === 'on'
      ? 'With three-farkles=on the coach only estimates, and a puzzle needs an exact answer. Use --set three-farkles=off.'
      : undefined,
  positionOf: ({ scores, mover, turnTotal, roll }) => ({
    me: scores[mover],
    opponent: scores[1 - mover],
    turnTotal,
    roll: roll.toSorted((one, other) => one - other),
  }),
};
