export type Interval = readonly [low: number, high: number];

/** A 95% interval of a normal distribution reaches this many deviations each way. */
export const Z_95 = 1.959963984540054;

export const including = ([low, high]: Interval, value: number): Interval => [
  Math.min(low, value),
  Math.max(high, value),
];

/** The deviations beyond which a normal value lies with this small chance: Abramowitz and Stegun's 26.2.23, within 0.0005. */
function deviationsFor(chance: number): number {
  const t = Math.sqrt(-2 * Math.log(chance));
  const above = 2.515517 + t * (0.802853 + t * 0.010328);
  return t - above / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
}

/** A 95% interval round an estimate, stretched so that it misses `among` times less often (Bonferroni). */
export function widened(estimate: number, [low, high]: Interval, among: number): Interval {
  const stretch = deviationsFor(0.025 / among) / deviationsFor(0.025) - 1;
  return [low - stretch * (estimate - low), high + stretch * (high - estimate)];
}
