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

/** A border that spans more than this share of the map's width goes round the back of the world. */
export const WRAPS_FROM = 0.6;

/** Where the arrow of a border stands, and its angle in radians: halfway along it, but at most `farthest` from its start. */
export function arrowOn(
  from: Point,
  to: Point,
  mapWidth: number,
  farthest: number,
): Point & { angle: number } {
  const wraps = Math.abs(to.x - from.x) > mapWidth * WRAPS_FROM;
  const toward = wraps ? { x: 2 * from.x - to.x, y: from.y } : to;
  const place = between(from, toward, Math.min(0.5, farthest / distance(from, toward)));
  return { ...place, angle: Math.atan2(toward.y - from.y, toward.x - from.x) };
}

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

export type Direction = 'left' | 'right' | 'up' | 'down';

const HEADINGS: Record<Direction, readonly [number, number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** The nearest of the candidates in a direction. One that is straight ahead beats one off to the side. */
export function nearestToward(
  anchors: readonly Spot[],
  from: number,
  direction: Direction,
  candidates: readonly number[],
): number | undefined {
  const [east, south] = HEADINGS[direction];
  return cheapest(candidates, (candidate) => {
    const across = anchors[candidate].x - anchors[from].x;
    const down = (anchors[candidate].row - anchors[from].row) * 2;
    const ahead = across * east + down * south;
    const aside = Math.abs(across * south + down * east);
    return ahead > 0 ? length(across, down) * (1 + (2 * aside) / (ahead + aside / 4)) : Infinity;
  });
}

/** Bounds the work where a file piles its territories on one spot. */
const MOST_IN_A_BUCKET = 48;

/** Points sorted into squares, so that finding those near a place doesn't mean trying them all. */
export class Buckets {
  private readonly squares = new Map<number, number[]>();

  constructor(
    points: readonly Point[],
    private readonly side: number,
  ) {
    points.forEach((point, index) => {
      const key = this.keyOf(point, 0, 0);
      const square = this.squares.get(key);
      if (square === undefined) this.squares.set(key, [index]);
      else if (square.length < MOST_IN_A_BUCKET) square.push(index);
    });
  }

  /** How many squares hold a point. */
  get used(): number {
    return this.squares.size;
  }

  /** Visits the points within a square's side of the place, and some farther ones. */
  visitNear(place: Point, visit: (index: number) => void): void {
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        this.squares.get(this.keyOf(place, across, down))?.forEach(visit);
      }
    }
  }

  private keyOf({ x, y }: Point, across: number, down: number): number {
    return (Math.floor(y / this.side) + down) * 0x4000 + Math.floor(x / this.side) + across;
  }
}

/** From -1 to 1, and always the same for the same whole numbers. */
export function scatter(first: number, second: number): number {
  const stirred = Math.imul(first + 0x51ed, 0x9e3779b1) ^ Math.imul(second + 0x2f3b, 0x85ebca6b);
  return Math.imul(stirred ^ (stirred >>> 15), 0xc2b2ae35) / 2 ** 31;
}

/** Smooth noise from -1 to 1, with about one bump a unit. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const along = (line: number): number =>
    scatter(column, line) * (column + 1 - x) + scatter(column + 1, line) * (x - column);
  return along(row) * (row + 1 - y) + along(row + 1) * (y - row);
}
