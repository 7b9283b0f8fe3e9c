import { range } from '@parlor/core';
import { distanceToSegment, type Point, SEA, SIDES } from '../land/index.ts';
import { cellAt, type Grid } from './grid.ts';

const SMOOTHING_PASSES = 4;
/** How far a simplified line may stray, in the drawing's units. */
const TOLERANCE = 0.15;
/** For each of `SIDES`, the cell on the right of a step from a corner. That on the left is the entry before. */
const ON_THE_RIGHT = [
  [0, 0],
  [-1, 0],
  [-1, -1],
  [0, -1],
];

/** Moves a point of the grid to where it is drawn. */
export type Projection = (point: Point) => Point;

/** A stretch of outline between the same two sides. */
export interface Arc {
  /** The second may be `SEA`. */
  readonly sides: readonly [number, number];
  /** In the grid. */
  readonly corners: readonly Point[];
  /** As drawn. */
  readonly points: readonly Point[];
}

interface Corner extends Point {
  /** What lies across the step that starts here. */
  readonly other: number;
  /** Three areas meet here. */
  readonly fork: boolean;
}

function smoothed(corners: readonly Point[]): readonly Point[] {
  let points = corners;
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    points = points.map((point, index, all) => {
      if (index === 0 || index === all.length - 1) return point;
      const [before, after] = [all[index - 1], all[index + 1]];
      return { x: (before.x + 2 * point.x + after.x) / 4, y: (before.y + 2 * point.y + after.y) / 4 };
    });
  }
  return points;
}

/** Douglas and Peucker's method. */
function simplified(points: readonly Point[]): Point[] {
  const kept = [points[0]];
  const ends = [points.length - 1];
  for (let start = 0; ends.length > 0;) {
    const end = ends[ends.length - 1];
    let [farthest, most] = [end, TOLERANCE];
    for (let index = start + 1; index < end; index++) {
      const off = distanceToSegment(points[index], points[start], points[end]);
      if (off > most) [farthest, most] = [index, off];
    }
    if (farthest < end) {
      ends.push(farthest);
    } else {
      kept.push(points[end]);
      ends.pop();
      start = end;
    }
  }
  return kept;
}

/** An SVG path, in relative steps of a tenth, which compress well. */
export function pathOf(points: readonly Point[]): string {
  const tenths = points.map(({ x, y }) => ({ x: Math.round(x * 10), y: Math.round(y * 10) }));
  const steps = tenths.map(({ x, y }, index) => {
    if (index === 0) return `M${x / 10} ${y / 10}l`;
    return `${(x - tenths[index - 1].x) / 10} ${(y - tenths[index - 1].y) / 10} `;
  });
  return steps.join('').trimEnd();
}

/** Walks round an area from the top left corner of one of its cells, and marks the top edges that it passes. */
function ringFrom(grid: Grid, start: Point, walked: Uint8Array): Corner[] {
  const own = cellAt(grid, start.x, start.y);
  const ring: Corner[] = [];
  let { x, y } = start;
  let way = 0;
  const beside = (turn: number): number =>
    cellAt(grid, x + ON_THE_RIGHT[turn & 3][0], y + ON_THE_RIGHT[turn & 3][1]);
  const leadsOn = (turn: number): boolean => beside(turn) === own && beside(turn + 3) !== own;
  do {
    if (way === 0) walked[y * grid.width + x] = 1;
    const edges = [0, 1, 2, 3].filter((turn) => beside(turn) !== beside(turn + 1)).length;
    ring.push({ x, y, other: beside(way + 3), fork: edges > 2 });
    x += SIDES[way][0];
    y += SIDES[way][1];
    way = (leadsOn(way + 1) ? way + 1 : leadsOn(way) ? way : way + 3) & 3;
  } while (x !== start.x || y !== start.y || way !== 0);
  return ring;
}

/** The ring in stretches from fork to fork. */
function cutAtForks(ring: readonly Corner[]): Corner[][] {
  const first = Math.max(
    0,
    ring.findIndex(({ fork }) => fork),
  );
  const loop = [...ring.slice(first), ...ring.slice(0, first + 1)];
  const cuts = range(loop.length).filter((index) => index % ring.length === 0 || loop[index].fork);
  return cuts.slice(1).map((end, index) => loop.slice(cuts[index], end + 1));
}

/** A smooth SVG path for each territory. Both sides of a border share its arc, so that no slivers open. */
export function trace(grid: Grid, count: number, project: Projection): { paths: string[]; arcs: Arc[] } {
  const walked = new Uint8Array(grid.cells.length);
  const paths = range(count).map(() => '');
  const arcs = new Map<string, Arc>();
  const keyOf = (from: Point, to: Point): string => [from.x, from.y, to.x, to.y].join();
  const drawn = (own: number, corners: readonly Corner[]): readonly Point[] => {
    const known = arcs.get(keyOf(corners[corners.length - 1], corners[corners.length - 2]));
    if (known) return known.points.toReversed();
    const points = simplified(smoothed(corners).map(project));
    arcs.set(keyOf(corners[0], corners[1]), { sides: [own, corners[0].other], corners, points });
    return points;
  };
  grid.cells.forEach((own, cell) => {
    if (own === SEA || walked[cell] || grid.cells[cell - grid.width] === own) return;
    const ring = ringFrom(grid, { x: cell % grid.width, y: Math.floor(cell / grid.width) }, walked);
    const outline = cutAtForks(ring).flatMap((corners) => drawn(own, corners).slice(1));
    if (outline.length > 2) paths[own] += `${pathOf(outline)}z`;
  });
  return { paths, arcs: [...arcs.values()] };
}
