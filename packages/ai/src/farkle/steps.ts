import { type FarkleSettings, leastBank, POINT_STEP } from '@parlor/core/farkle';

/** The solvers count scores and turn totals in steps of 50 points. */
export const inSteps = (points: number): number => (points / POINT_STEP) | 0;

/** The least total that may be banked with this score. The tables know no penalty, so only 0 has yet to open. */
export const leastWith = (score: number, settings: FarkleSettings): number =>
  inSteps(leastBank(score > 0, settings));
