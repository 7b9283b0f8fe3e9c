import type { Interval } from '@parlor/arena/statistics';
import { percent } from '@parlor/core';
import { type Content, type Markup, markup } from './markup.ts';

/** Lengths are shares of the track, from 0 to 1. */
export interface Bar {
  readonly label: Content;
  readonly length: number;
  /** Drawn as an error bar. */
  readonly interval?: Interval;
  readonly colour?: string;
  readonly figure: Content;
}

function rowOf({ label, length, interval, colour, figure }: Bar, mark: number | undefined): Markup {
  return markup`<div class="label">${label}</div><div class="track" style="${colour && `--series:${colour}`}">${[
    markup`<div class="fill" style="width:${percent(length, 2)}"></div>`,
    mark !== undefined && markup`<div class="mark" style="left:${percent(mark, 2)}"></div>`,
    interval &&
      markup`<div class="whisker" style="left:${percent(interval[0], 2)};right:${percent(1 - interval[1], 2)}"></div>`,
  ]}</div><div class="figure">${figure}</div>\n`;
}

/** Bars in HTML and CSS, whose labels wrap and keep their size on a phone. `mark` is a dashed line across them. */
export const barChart = (bars: readonly Bar[], mark?: number): Markup =>
  markup`<div class="bars">${bars.map((bar) => rowOf(bar, mark))}</div>`;
