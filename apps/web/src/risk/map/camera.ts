import type { MapDrawing } from '@parlor/boards/risk/drawing';
import { distance, median, type Point } from '@parlor/boards/risk/land';
import { clamp } from '@parlor/core';
import type { Atlas } from '@parlor/core/risk';
import type { Focus } from './scene.ts';

/** Zooms, as pixels from one badge to the next. Names fit from `legible` on. */
export const SPACING = { legible: 44, close: 54, roomy: 80, most: 220 };
/** Pixels that are kept between a badge in focus and the edge. */
const MARGIN = 56;

/** A point of the drawing shows at its place times `k`, plus `x` and `y`. */
export interface Camera {
  readonly k: number;
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A drawing in a box of the page. */
export interface Viewport extends Size {
  readonly drawing: MapDrawing;
  /** The usual distance from a badge to its nearest neighbour's, in the drawing's units. */
  readonly pitch: number;
}

export function pitchOf({ territories }: MapDrawing, { neighbours }: Atlas): number {
  const nearest = neighbours.map((others, place) =>
    Math.min(...others.map((other) => distance(territories[place].anchor, territories[other].anchor))),
  );
  return median(nearest) || 1;
}

export const onScreen = ({ k, x, y }: Camera, point: Point): Point => ({
  x: point.x * k + x,
  y: point.y * k + y,
});

export function wholeMap({ width, height, drawing, pitch }: Viewport): Camera {
  const k = Math.min(width / drawing.width, height / drawing.height, SPACING.most / 2 / pitch);
  return { k, x: (width - drawing.width * k) / 2, y: (height - drawing.height * k) / 2 };
}

type Span = readonly [least: number, most: number];

function spanOf(points: readonly Point[], axis: keyof Point): Span {
  const values = points.map((point) => point[axis]);
  return [Math.min(...values), Math.max(...values)];
}

/** Brings the focus into view, and stays as it is where that will do. `keepsZoom` once a person has set one. */
export function framed(viewport: Viewport, focus: Focus, present: Camera, keepsZoom: boolean): Camera {
  const { width, height, drawing, pitch } = viewport;
  const whole = wholeMap(viewport);
  const anchorsOf = (places: readonly number[]): Point[] =>
    places.map((place) => drawing.territories[place].anchor);
  const all = anchorsOf([...focus.needed, ...focus.wanted]);
  if (!keepsZoom && whole.k * pitch >= SPACING.legible) return whole;
  if (all.length === 0) return present;
  const needed = anchorsOf(focus.needed);

  const fitting = (points: readonly Point[]): number => {
    const [across, down] = [spanOf(points, 'x'), spanOf(points, 'y')].map(([least, most]) =>
      Math.max(0, most - least),
    );
    return Math.min(Math.max(1, width - 2 * MARGIN) / across, Math.max(1, height - 2 * MARGIN) / down);
  };
  // Others' moves are seen from farther off, so that the map seldom has to move.
  const [farthest, closest] =
    focus.decision === undefined ? [SPACING.legible, SPACING.close] : [SPACING.close, SPACING.roomy];
  const liked = keepsZoom ? present.k : clamp(fitting(all), farthest / pitch, closest / pitch);
  const k = Math.max(whole.k, Math.min(liked, fitting(needed)));
  const isInside = (point: Point): boolean => {
    const { x, y } = onScreen(present, point);
    return Math.min(x, y, width - x, height - y) > MARGIN * 0.8;
  };
  const similar = Math.abs(Math.log(k / present.k)) < 0.25;
  if (similar && (keepsZoom || fitting(all) < k ? needed : all).every(isInside) && all.some(isInside))
    return present;

  const offset = (axis: keyof Point, room: number, length: number): number => {
    if (length * k <= room) return (room - length * k) / 2;
    const [least, most] = spanOf(all, axis);
    const [first, last] = spanOf(needed, axis);
    const centred = room / 2 - ((least + most) / 2) * k;
    const margin = Math.max(MARGIN, Math.min(room / 3, (room - (last - first) * k) / 2));
    const showing = fitting(all) < k ? clamp(centred, margin - first * k, room - margin - last * k) : centred;
    return clamp(showing, room - length * k - MARGIN / 2, MARGIN / 2);
  };
  return { k, x: offset('x', width, drawing.width), y: offset('y', height, drawing.height) };
}
