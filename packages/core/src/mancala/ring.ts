import { range } from '../arrays.ts';
import { otherSide, type Place, type Side, USUAL_HOLES } from './board.ts';

/**
 * The stones in the cells that a mover sows, counter-clockwise: his holes, his store, the opponent's holes.
 * It lives for one move, and its store holds only what that move has put there.
 */
export type Ring = number[];

/** The store's cell, which is also the number of holes on a side. */
export const storeOf = (ring: Ring): number => ring.length >> 1;

/** 1 is counter-clockwise. */
export type Direction = 1 | -1;

// The usual size is written out, since a literal is several times faster than a spread or a slice.
// prettier-ignore
export const ringOf = (own: readonly number[], other: readonly number[]): Ring =>
  own.length === USUAL_HOLES
    ? [own[0], own[1], own[2], own[3], own[4], own[5], 0, other[0], other[1], other[2], other[3], other[4], other[5]]
    : [...own, 0, ...other];

/** A side's holes, from that cell on. */
export const rowAt = (ring: Ring, first: number): number[] =>
  storeOf(ring) === USUAL_HOLES
    ? [ring[first], ring[first + 1], ring[first + 2], ring[first + 3], ring[first + 4], ring[first + 5]]
    : ring.slice(first, first + storeOf(ring));

export const facing = (ring: Ring, cell: number): number => ring.length - 1 - cell;

/** It wraps round by a sign bit, since a branch there cannot be predicted. */
function nextCell(length: number, cell: number, direction: Direction): number {
  const beyond = direction === 1 ? cell + 1 - length : cell - 1;
  return beyond + (length & (beyond >> 31));
}

/** The next hole that has stones. That is the hole itself if no other has any. */
export function nextWithStones(ring: Ring, from: number, direction: Direction): number {
  let cell = nextCell(ring.length, from, direction);
  while (cell === storeOf(ring) || ring[cell] === 0) cell = nextCell(ring.length, cell, direction);
  return cell;
}

/** Picks up that many stones and drops them one by one. Returns the cell of the last. */
export function sow(ring: Ring, from: number, stones: number, direction: Direction): number {
  const cells = ring.length;
  ring[from] -= stones;
  let cell = from;
  for (let left = stones; left > 0; left--) ring[(cell = nextCell(cells, cell, direction))]++;
  return cell;
}

export function placeAt(ring: Ring, cell: number, mover: Side): Place {
  const store = storeOf(ring);
  if (cell > store) return { side: otherSide(mover), hole: cell - store };
  return { side: mover, hole: cell === store ? 'store' : cell + 1 };
}

/** Where `sow` drops its stones. */
export function pathOf(ring: Ring, from: number, stones: number, direction: Direction, mover: Side): Place[] {
  let cell = from;
  return range(stones).map(() => placeAt(ring, (cell = nextCell(ring.length, cell, direction)), mover));
}
