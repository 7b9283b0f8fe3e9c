import { range, sum } from '@parlor/core';
import type { MancalaSettings, MancalaView } from '@parlor/core/mancala';

/** All that tells one game without luck from another, once the stones are laid out. */
export interface Rules {
  readonly holes: number;
  /** What a last stone in a hole does: it relays, or it captures by that rule. */
  readonly landing: 'relays' | MancalaSettings['capture'];
}

export const rulesOf = ({ mode, holes, capture }: MancalaSettings): Rules => ({
  holes,
  landing: mode === 'kalah' ? capture : 'relays',
});

export const rulesAt = ({ mode, south, capture }: MancalaView): Rules => ({
  holes: south.length,
  landing: mode === 'kalah' ? (capture ?? 'facing') : 'relays',
});

export const kindOf = ({ mode }: MancalaSettings | MancalaView): 'kalah' | 'relays' =>
  mode === 'kalah' ? mode : 'relays';

/** A position without luck, as the mover sees it. The stores are left out: they don't change what is best. */
export interface Rows {
  readonly own: readonly number[];
  readonly other: readonly number[];
}

export const rowsOf = ({ south, north, toMove }: MancalaView): Rows =>
  toMove === 'north' ? { own: north, other: south } : { own: south, other: north };

export const stonesIn = ({ own, other }: Rows): number => sum(own) + sum(other);

/** Every way to fill a row with exactly that many stones. */
export function rowsWith(stones: number, holes: number): number[][] {
  if (holes === 1) return [[stones]];
  return range(stones + 1).flatMap((last) => rowsWith(stones - last, holes - 1).map((row) => [...row, last]));
}
