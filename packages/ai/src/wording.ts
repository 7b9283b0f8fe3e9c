import { counted, percent } from '@parlor/core';

export const diceInWords = (count: number): string => counted(count, 'die', 'dice');

/** For what may or may not happen: "61%", "<1%" or ">99%", but never "0%" or "100%". */
export function hedgedPercent(chance: number, decimals = 0): string {
  const least = 1 / (100 * 10 ** decimals);
  if (chance < least) return `<${percent(least, decimals)}`;
  return chance > 1 - least ? `>${percent(1 - least, decimals)}` : percent(chance, decimals);
}

/** "+4.5" or "−4.5". A value too small to show has no sign. */
export function withSign(value: number, showSize: (size: number) => string): string {
  const size = showSize(Math.abs(value));
  return size === showSize(0) ? size : `${value < 0 ? '−' : '+'}${size}`;
}
