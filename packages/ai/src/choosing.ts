/** Moves that are equally good differ by less than this, through rounding. */
export const TIE = 1e-10;

/** For `sort`. Values that differ by no more than `tie` keep their order. */
export function bestFirst(
  one: { readonly value: number },
  other: { readonly value: number },
  tie = 0,
): number {
  const gap = other.value - one.value;
  return Math.abs(gap) > tie ? gap : 0;
}
