import { range } from '@parlor/core';
import type { CostChart } from '../api/index.ts';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const WIDEST_BAR = 4;

/** A chart as rows of text, with a bar for each of the latest games that fit. Even a cost of 0 shows. */
export function barRows({ values, top }: CostChart, width: number, height: number): string[] {
  const shown = values.slice(-width);
  const pitch = Math.min(WIDEST_BAR, Math.floor(width / shown.length));
  const levels = shown.map((value) => Math.max(1, Math.round((8 * height * value) / top.value)));
  return range(height).map((row) =>
    levels
      .map((level) => EIGHTHS[Math.max(0, Math.min(8, level - 8 * (height - 1 - row)))])
      .map((cell) => cell.repeat(Math.max(1, pitch - 1)).padEnd(pitch))
      .join(''),
  );
}
