import { range } from '@parlor/core';
import { type Pixel, type Point, SEA } from '../land/index.ts';

/** Which territory each cell belongs to. Every kind of map becomes one before it is traced. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** Row by row: a territory, or `SEA`. */
  readonly cells: Int32Array;
}

export const cellAt = ({ width, height, cells }: Grid, x: number, y: number): number =>
  x < 0 || y < 0 || x >= width || y >= height ? SEA : cells[y * width + x];

/** The cells that are one or two steps away, in all eight directions. */
const NEAR: readonly Pixel[] = range(25)
  .map((index): Pixel => [(index % 5) - 2, Math.floor(index / 5) - 2])
  .filter(([x, y]) => Math.abs(x) + Math.abs(y) <= 2);

/** Opens water, on both sides, wherever strangers come close. The `kept` cells stay dry. */
export function part(
  grid: Grid,
  strangers: (a: number, b: number) => boolean,
  kept: ReadonlySet<number>,
): Grid {
  const cells = grid.cells.map((own, cell) => {
    if (own === SEA || kept.has(cell)) return own;
    const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
    for (const step of NEAR) {
      const other = cellAt(grid, x + step[0], y + step[1]);
      if (other !== SEA && other !== own && strangers(own, other)) return SEA;
    }
    return own;
  });
  return { ...grid, cells };
}

/** For each territory, the cell that is farthest from its edges. */
export function deepestCells({ width, cells }: Grid, count: number): Point[] {
  const depths = new Float32Array(cells.length);
  const deepest = range(count).map(() => ({ x: 0, y: 0, depth: 0 }));
  const via = (cell: number, back: number): number =>
    cells[cell - back] === cells[cell] ? depths[cell - back] : 0;
  const depthAt = (cell: number, way: number): number =>
    Math.min(
      Math.min(via(cell, way), via(cell, way * width)) + 1,
      Math.min(via(cell, way * (width - 1)), via(cell, way * (width + 1))) + Math.SQRT2,
    );
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== SEA) depths[cell] = depthAt(cell, 1);
  for (let cell = cells.length - 1; cell >= 0; cell--) {
    if (cells[cell] === SEA) continue;
    const depth = (depths[cell] = Math.min(depths[cell], depthAt(cell, -1)));
    if (depth > deepest[cells[cell]].depth)
      deepest[cells[cell]] = { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5, depth };
  }
  return deepest.map(({ x, y }) => ({ x, y }));
}
