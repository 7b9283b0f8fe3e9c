import { clamp } from '@parlor/core';

/** In square units: a cell is one wide and two high. */
export interface Point {
  x: number;
  y: number;
}

/** A cell of the drawn map. */
export interface Spot {
  readonly x: number;
  readonly row: number;
}

export const pointAt = ({ x, row }: Spot): Point => ({ x, y: row * 2 + 0.5 });

/** Several times faster than `Math.hypot`. */
export const length = (across: number, down: number): number => Math.sqrt(across * across + down * down);

export const distance = (from: Point, to: Point): number => length(from.x - to.x, from.y - to.y);

export function distanceToSegment(point: Point, start: Point, end: Point): number {
  const across = end.x - start.x;
  const down = end.y - start.y;
  const along = (point.x - start.x) * across + (point.y - start.y) * down;
  const share = clamp(along / (across * across + down * down || 1), 0, 1);
  return length(point.x - start.x - share * across, point.y - start.y - share * down);
}

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

export function centreOf(points: readonly Point[]): Point {
  const centre = { x: 0, y: 0 };
  for (const { x, y } of points) {
    centre.x += x / points.length;
    centre.y += y / points.length;
  }
  return centre;
}

/** Up to this many territories get every pass of a refinement. */
const FULLY_REFINED = 2000;

/** Fewer for a huge map, which one would otherwise wait for. */
export const passesFor = (territories: number, most: number): number =>
  Math.round(most * Math.min(1, FULLY_REFINED / territories));

export const median = (numbers: readonly number[]): number | undefined =>
  numbers.toSorted((a, b) => a - b).at(numbers.length >> 1);

/** The first item with the lowest cost. Items that cost `Infinity` are never chosen. */
export function cheapest<Item>(items: Iterable<Item>, costOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < lowest) [best, lowest] = [item, cost];
  }
  return best;
}

/** The cells of a rectangle round a cell. */
export function spotsAround({ x, row }: Spot, columns: number, rows: number): Spot[] {
  const spots: Spot[] = [];
  for (let down = -rows; down <= rows; down++) {
    for (let across = -columns; across <= columns; across++) spots.push({ x: x + across, row: row + down });
  }
  return spots;
}
