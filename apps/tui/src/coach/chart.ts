import type { Scale } from '@parlor/ai';
import { sampled, spanOf } from '@parlor/arena/coaching';
import { seatLetter } from '@parlor/boards/common';
import { range } from '@parlor/core';
import {
  type Canvas,
  COLOURS,
  fit,
  muted,
  seriesColour,
  type Span,
  strong,
  widthOf,
} from '../canvas/index.ts';

/** For a cell, by whether the line covers its upper half (1) and its lower half (2). */
const HALVES = [' ', '▀', '▄', '█'];

/** A line that is half a cell thick, and joined where it jumps. */
function paintCurve(
  plot: Canvas,
  levels: readonly number[],
  paintCell: (x: number, y: number, text: string) => void,
): void {
  levels.forEach((level, x) => {
    const previous = levels[Math.max(0, x - 1)];
    const from = previous + Math.sign(level - previous);
    const covers = (half: number): number =>
      Number(half >= Math.min(from, level) && half <= Math.max(from, level));
    for (const y of range(plot.height)) {
      const halves = covers(2 * y) + 2 * covers(2 * y + 1);
      if (halves > 0) paintCell(x, y, HALVES[halves]);
    }
  });
}

interface ChartFocus {
  /** Its line is drawn last, and in blocks even without colour. */
  readonly seat: number;
  readonly step: number | undefined;
}

/** Each seat's value over the game. */
export function paintCourse(
  canvas: Canvas,
  course: readonly (readonly number[])[],
  scale: Scale,
  focus: ChartFocus,
): void {
  const [low, high] = spanOf(course);
  const axisWidth = Math.max(widthOf(scale.show(low)), widthOf(scale.show(high))) + 1;
  const plot = canvas.region({ x: axisWidth + 1, width: canvas.width - axisWidth - 2 - course.length });
  for (const y of range(canvas.height)) canvas.set(axisWidth, y, '│', { colour: COLOURS.rule });
  canvas.line(0, 0, [muted(fit(scale.show(high), axisWidth - 1, 'right'))]);
  canvas.line(0, canvas.height - 1, [muted(fit(scale.show(low), axisWidth - 1, 'right'))]);
  if (focus.step !== undefined) {
    const x = Math.round((focus.step / Math.max(1, course[0].length - 1)) * (plot.width - 1));
    for (const y of range(plot.height)) plot.set(x, y, '┊', { colour: COLOURS.text });
  }
  const levelOf = (value: number): number =>
    Math.round(((high - value) / (high - low || 1)) * (2 * plot.height - 1));
  const ends = range(plot.height).map((): Span[] => []);
  for (const seat of [...range(course.length).filter((other) => other !== focus.seat), focus.seat]) {
    const levels = sampled(course[seat], plot.width).map(levelOf);
    const colour = seriesColour(seat);
    paintCurve(plot, levels, (x, y, text) => plot.set(x, y, seat === focus.seat ? text : '·', { colour }));
    ends[levels[levels.length - 1] >> 1].push(strong(seatLetter(seat), colour));
  }
  ends.forEach((letters, y) => canvas.line(axisWidth + 2 + plot.width, y, letters));
}
