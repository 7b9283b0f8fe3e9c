import { POINT_STEP } from '@parlor/core/farkle';

/** The solvers count scores and turn totals in steps of 50 points. */
export const inSteps = (points: number): number => (points / POINT_STEP) | 0;
