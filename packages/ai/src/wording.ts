/** "+4.5" or "−4.5". A value too small to show has no sign. */
export function withSign(value: number, showSize: (size: number) => string): string {
  const size = showSize(Math.abs(value));
  return size === showSize(0) ? size : `${value < 0 ? '−' : '+'}${size}`;
}

export const inPoints = (cost: number): string => `${cost.toFixed(2)} points`;

export const inPercentagePoints = (cost: number): string =>
  `${(100 * cost).toFixed(cost < 0.001 ? 3 : 2)} percentage points`;
