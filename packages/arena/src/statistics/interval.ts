export type Interval = readonly [low: number, high: number];

/** A 95% interval of a normal distribution reaches this many deviations each way. */
export const Z_95 = 1.959963984540054;

export const including = ([low, high]: Interval, value: number): Interval => [
  Math.min(low, value),
  Math.max(high, value),
];
