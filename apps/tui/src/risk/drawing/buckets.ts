import type { Point } from './geometry.ts';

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
