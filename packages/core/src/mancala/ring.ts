import { range } from '../arrays.ts';
import { HOLES, otherSide, type Place, type Side } from './board.ts';

/**
 * The stones in the cells that a mover sows, counter-clockwise: his six holes, his store, the opponent's six.
 * It lives for one move, and its store holds only what that move has put there.
 */
export type Ring = number[];

export const STORE = HOLES;
const CELLS = 2 * HOLES + 1;

/** 1 is counter-clockwise. */
type Direction = 1 | -1;

// Written out, since a literal is several times faster than a spread or a slice.
// prettier-ignore
export const ringOf = (own: readonly number[], other: readonly number[]): Ring => [
  own[0], own[1], own[2], own[3], own[4], own[5], 0,
  other[0], other[1], other[2], other[3], other[4], other[5],
];

/** The six holes from that cell on. */
// prettier-ignore
export const rowAt = (ring: Ring, first: number): number[] => [
  ring[first], ring[first + 1], ring[first + 2], ring[first + 3], ring[first + 4], ring[first + 5],
];

export const facing = (cell: number): number => CELLS - 1 - cell;

function nextCell(cell: number, direction: Direction): number {
  const next = cell + direction;
  return next === CELLS ? 0 : next < 0 ? CELLS - 1 : next;
}

/** The next hole that has stones. That is the hole itself if no other has any. */
export function nextWithStones(ring: Ring, from: number, direction: Direction): number {
  let cell = nextCell(from, direction);
  while (cell === STORE || ring[cell] === 0) cell = nextCell(cell, direction);
  return cell;
}

/** Picks up that many stones and drops them one by one. Returns the cell of the last. */
export function sow(ring: Ring, from: number, stones: number, direction: Direction): number {
  ring[from] -= stones;
  let cell = from;
  for (let left = stones; left > 0; left--) ring[(cell = nextCell(cell, direction))]++;
  return cell;
}

export function placeAt(cell: number, mover: Side): Place {
  if (cell > STORE) return { side: otherSide(mover), hole: cell - STORE };
  return { side: mover, hole: cell === STORE ? 'store' : cell + 1 };
}

/** Where `sow` drops its stones. */
export function pathOf(from: number, stones: number, direction: Direction, mover: Side): Place[] {
  let cell = from;
  return range(stones).map(() => placeAt((cell = nextCell(cell, direction)), mover));
}
