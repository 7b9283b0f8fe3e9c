import { distance, type Point, pointAt, type Spot, spotsAround } from './geometry.ts';
import { type Ground, type Pixel, pixelsUnder, SEA, setPixel, territoryAt } from './ground.ts';
import type { Ties } from './ties.ts';

/** The cells that a label may take, from the one before its anchor: a letter and three digits. */
export const LABEL_WIDTH = 4;

/** The land under a label of usual length. Nothing may sink it. */
export const coreOf = (ground: Ground, { x, row }: Spot): Pixel[] =>
  [x - 1, x, x + 1].flatMap((column) => pixelsUnder(ground, { x: column, row }));

export const labelStart = ({ x, row }: Spot): Spot => ({ x: x - 1, row });

/** The cells that words on the map have taken. */
export class Lettering {
  private readonly taken: Uint8Array;

  constructor(private readonly ground: Pick<Ground, 'width' | 'height'>) {
    this.taken = new Uint8Array(ground.width * ground.height);
  }

  /** Whether that many cells are on the map and free, with a free one on either side. */
  hasRoom({ x, row }: Spot, cells: number): boolean {
    const { width, height } = this.ground;
    if (x < 0 || row < 0 || x + cells > width || row >= height) return false;
    for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + cells); column++) {
      if (this.taken[row * width + column]) return false;
    }
    return true;
  }

  mark({ x, row }: Spot, cells: number, taken = true): void {
    const first = row * this.ground.width + x;
    this.taken.fill(Number(taken), first, first + cells);
  }
}

/**
 * Gives each territory the free cell nearest its point, and raises its core there.
 * No two labels then run together, and no core touches that of a stranger.
 */
export function dropAnchors(
  ground: Ground,
  points: readonly Point[],
  ties: Ties,
  lettering: Lettering,
): Spot[] {
  const inset = ground.outlined ? 1 : 0;
  const suits = (own: number, spot: Spot): boolean =>
    spot.x > inset &&
    spot.row >= inset &&
    spot.row < ground.height - inset &&
    lettering.hasRoom(labelStart(spot), LABEL_WIDTH) &&
    coreOf(ground, spot).every(
      ([x, y]) =>
        territoryAt(ground, x, y) === SEA &&
        spotsAround({ x, row: y }, 1, 1).every((beside) => {
          const other = territoryAt(ground, beside.x, beside.row);
          return other === SEA || ties.adjacent(own, other);
        }),
    );

  return points.map((point, own) => {
    const wanted = { x: Math.round(point.x), row: Math.round((point.y - 0.5) / 2) };
    for (let reach = 1; reach < 2 * Math.max(ground.width, ground.height); reach *= 2) {
      const anchor = spotsAround(wanted, reach * 2, reach)
        .sort((a, b) => distance(pointAt(a), point) - distance(pointAt(b), point))
        .find((spot) => suits(own, spot));
      if (anchor === undefined) continue;
      lettering.mark(labelStart(anchor), LABEL_WIDTH);
      for (const [x, y] of coreOf(ground, anchor)) setPixel(ground, x, y, own);
      return anchor;
    }
    throw new Error(`${points.length} territories don't fit in ${ground.width}×${ground.height} cells.`);
  });
}
