import { clamp, range } from '@parlor/core';
import { between, Buckets, length, passesFor, type Point, scatter } from './geometry.ts';
import type { Ties } from './ties.ts';

const PASSES = 110;
/** How much of a coordinate comes from its rank, which opens up crowded parts a little. */
const RANK_SHARE = 0.15;
/** Wanted distances, in territories. */
const GAPS = { neighbours: 1, strangers: 1.45, overseas: 1.8 };
const LONGEST_SPRING = 4;

/** The room to fill, in square units. */
interface Field {
  readonly width: number;
  readonly height: number;
  /** The usual distance from one territory to the next. */
  readonly pitch: number;
}

const inOrder = (indices: readonly number[], points: readonly Point[], axis: keyof Point): number[] =>
  indices.toSorted((a, b) => points[a][axis] - points[b][axis]);

/** Each point's place along an axis, from 0 to 1. */
function sharesAlong(points: readonly Point[], axis: keyof Point): number[] {
  const order = inOrder(range(points.length), points, axis).map((index) => points[index][axis]);
  const span = order[order.length - 1] - order[0];
  const ranks = new Map(order.map((value, rank) => [value, rank / (order.length - 1)]));
  return points.map(({ [axis]: value }) =>
    span > 0 ? ((1 - RANK_SHARE) * (value - order[0])) / span + RANK_SHARE * (ranks.get(value) ?? 0) : 0.5,
  );
}

/** The points in columns of equal count that cover the unit square evenly. */
function evenlySpread(points: readonly Point[], aspect: number): Point[] {
  const order = inOrder(range(points.length), points, 'x');
  const perColumn = Math.ceil(Math.sqrt(points.length / aspect));
  const spread = [...points];
  for (let first = 0; first < order.length; first += perColumn) {
    const column = inOrder(order.slice(first, first + perColumn), points, 'y');
    column.forEach((index, rank) => {
      spread[index] = { x: (first + column.length / 2) / order.length, y: (rank + 0.5) / column.length };
    });
  }
  return spread;
}

/** The source stretched over the field, and evened out as far as it takes to undo any pile-up. */
function homesOf(source: readonly Point[], { width, height, pitch }: Field, margin: Point): Point[] {
  const down = sharesAlong(source, 'y');
  const shares = sharesAlong(source, 'x').map((x, index) => ({ x, y: down[index] }));
  const even = evenlySpread(shares, width / height);
  for (let evenness = 0; ; evenness += 0.25) {
    const homes = shares.map((share, index) => {
      const { x, y } = between(share, even[index], evenness);
      return {
        x: margin.x + x * (width - 1 - 2 * margin.x) + scatter(index, 2) / 20,
        y: margin.y + y * (height - 1 - 2 * margin.y) + scatter(index, 3) / 20,
      };
    });
    if (evenness === 1 || new Buckets(homes, pitch).used > homes.length * 0.65) return homes;
  }
}

/** Moves two points apart by a share of their distance, or together if that is negative. */
function push(a: Point, b: Point, share: number): void {
  const across = (a.x - b.x) * share;
  const down = (a.y - b.y) * share;
  a.x += across;
  a.y += down;
  b.x -= across;
  b.y -= down;
}

/** Fits the points to the field, gives each room, and draws neighbours together. */
export function relax(source: readonly Point[], field: Field, ties: Ties): Point[] {
  const { width, height, pitch } = field;
  // A drawing with room to spare keeps some sea round its coasts.
  const offing = clamp(pitch - 6, 0, 1.5);
  const margin = {
    x: Math.min(pitch * 0.8 + offing, width / 4),
    y: Math.min(pitch * 0.5 + offing, height / 4),
  };
  const homes = homesOf(source, field, margin);
  const points = homes.map((home) => ({ ...home }));
  // Labels and names run across, so a territory is wider than high.
  const room = { x: pitch * 1.15, y: pitch * 0.8 };
  const apart = (a: Point, b: Point): number => length((a.x - b.x) / room.x, (a.y - b.y) / room.y) || 0.01;
  const gapOf = (a: number, b: number): number =>
    ties.overseas(a, b) ? GAPS.overseas : ties.adjacent(a, b) ? GAPS.neighbours : GAPS.strangers;

  // Springs between far ends would only crush what lies between them.
  const springs = ties.overland.filter(([a, b]) => apart(homes[a], homes[b]) < LONGEST_SPRING);

  const passes = passesFor(points.length, PASSES);
  for (let pass = 0; pass < passes; pass++) {
    for (const [a, b] of springs) {
      const gap = apart(points[a], points[b]);
      if (gap > 1.1) push(points[a], points[b], -0.045 * (1 - 1.1 / gap));
    }
    // Territories swell slowly, or they would jump over each other.
    const swollen = Math.min(1, 0.3 + (2 * pass) / passes);
    const buckets = new Buckets(points, room.x * GAPS.overseas);
    points.forEach((point, own) => {
      buckets.visitNear(point, (other) => {
        if (other >= own) return;
        const gap = apart(point, points[other]);
        const wanted = gap < GAPS.overseas ? gapOf(own, other) * swollen : 0;
        if (gap < wanted) push(point, points[other], (wanted / gap - 1) * (gap < 1 ? 0.25 : 0.1));
      });
      const homeward = between(point, homes[own], 0.05);
      point.x = clamp(homeward.x, margin.x, width - 1 - margin.x);
      point.y = clamp(homeward.y, margin.y, height - 1 - margin.y);
    });
  }
  return points;
}
