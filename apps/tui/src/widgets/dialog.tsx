import type { ReactNode } from 'react';
import { type Canvas, COLOURS, type Line, lineWidth, paintFrame, strong, widthOf } from '../canvas/index.ts';
import { type Input, type Level, useLayer } from '../stage/index.ts';
import { paintKeyBar } from './key-bar.ts';

interface DialogProps extends Input {
  readonly title: string;
  readonly lines: readonly Line[];
  /** The least width of the text, for a dialog whose lines change. */
  readonly width?: number;
  /** At the foot of the screen, for a dialog about the board: the dice and the map lie higher. */
  readonly low?: boolean;
  readonly level?: Exclude<Level, 'screen'>;
}

/** A box over the screen. It takes all keys while it is there. */
export function Dialog({
  title,
  lines,
  width = 0,
  low,
  level = 'dialog',
  keys,
  onText,
}: DialogProps): ReactNode {
  const paint = (canvas: Canvas): void => {
    const textWidth = Math.max(width, widthOf(title) + 2, ...lines.map(lineWidth));
    const room = canvas.region({ y: 1, height: canvas.height - 2 });
    const height = lines.length + (low ? 2 : 4);
    const box = room.region({ y: low ? room.height - height : 0 }).centre({ width: textWidth + 6, height });
    box.fill(COLOURS.raised);
    const inside = paintFrame(box, COLOURS.muted);
    box.region({ width: box.width - 2 }).line(2, 0, [strong(` ${title} `)]);
    inside.region({ x: 2, y: low ? 0 : 1, width: inside.width - 4 }).lines(lines);
    paintKeyBar(canvas, keys);
  };
  useLayer(level, paint, { keys, onText });
  return null;
}
