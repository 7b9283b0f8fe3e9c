import { sum } from '@parlor/core';

/** One way that dice or cards can fall, and each seat's value after it. */
export interface Fall {
  readonly chance: number;
  readonly values: readonly number[];
}

export const meanOfFalls = (falls: readonly Fall[]): number[] =>
  falls[0].values.map((_, seat) => sum(falls.map(({ chance, values }) => chance * values[seat])));

/**
 * Each seat's value after what fell, less the mean over all that could have fallen. If one valuation gives both,
 * this is zero on average, however poor that valuation is and however the seats play.
 */
export const luckOf = (fell: readonly number[], falls: readonly Fall[]): number[] =>
  meanOfFalls(falls).map((mean, seat) => fell[seat] - mean);

export const noLuck = ({ rights }: { readonly rights: readonly unknown[] }): number[] => rights.map(() => 0);

export const addedLuck = (one: readonly number[], other: readonly number[]): number[] =>
  one.map((luck, seat) => luck + other[seat]);
