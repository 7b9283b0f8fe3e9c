import { range, sum } from '@parlor/core';
import { HOLES, type MancalaView } from '@parlor/core/mancala';

/** A position without luck, as the mover sees it. The stores are left out: they don't change what is best. */
export interface Rows {
  readonly kalah: boolean;
  readonly own: readonly number[];
  readonly other: readonly number[];
}

export const rowsOf = ({ mode, south, north, toMove }: MancalaView): Rows => ({
  kalah: mode === 'kalah',
  own: toMove === 'north' ? north : south,
  other: toMove === 'north' ? south : north,
});

export const stonesIn = ({ own, other }: Rows): number => sum(own) + sum(other);

/** Every way to fill a row with exactly that many stones. */
export function rowsWith(stones: number, holes = HOLES): number[][] {
  if (holes === 1) return [[stones]];
  return range(stones + 1).flatMap((last) => rowsWith(stones - last, holes - 1).map((row) => [...row, last]));
}
