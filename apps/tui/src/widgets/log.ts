import { seatLetter } from '@parlor/boards/common';
import type { LogLine } from '@parlor/observers';
import { type Canvas, COLOURS, type Line, seriesColour, strong, tinted, wrap } from '../canvas/index.ts';

/** The end of the log, as much as fits, with the newest line brightest. */
export function paintLog(canvas: Canvas, log: readonly LogLine[]): void {
  if (canvas.height === 0) return;
  const recent = log.slice(-canvas.height);
  const entries = recent.map(({ seat, text }, index) =>
    wrap(text, canvas.width - 2).map((part, row): Line => [
      seat === undefined || row > 0 ? '  ' : strong(`${seatLetter(seat)} `, seriesColour(seat)),
      tinted(part, index === recent.length - 1 ? COLOURS.text : COLOURS.muted),
    ]),
  );
  // The last words of an entry whose start is cut off would only puzzle.
  while (entries.length > 1 && entries.flat().length > canvas.height) entries.shift();
  canvas.lines(entries.flat().slice(-canvas.height));
}
