import type { Interval } from '@parlor/arena/statistics';
import { type Content, type Markup, markup } from './markup.ts';
import { percentOf } from './page.ts';

/** Lengths are shares of the track, from 0 to 1. */
export interface Bar {
  readonly label: string;
  readonly length: number;
  /** Drawn as an error bar. */
  readonly interval?: Interval;
  readonly colour?: string;
  readonly figure: Content;
}

function rowOf({ label, length, interval, colour, figure }: Bar, mark: number | undefined): Markup {
  return markup`<div class="label">${label}</div><div class="track" style="${colour && `--series:${colour}`}">${[
    markup`<div class="fill" style="width:${percentOf(length)}"></div>`,
    mark !== undefined && markup`<div class="mark" style="left:${percentOf(mark)}"></div>`,
    interval &&
      markup`<div class="whisker" style="left:${percentOf(interval[0])};right:${percentOf(1 - interval[1])}"></div>`,
  ]}</div><div class="figure">${figure}</div>\n`;
}

/** Bars in HTML and CSS, whose labels wrap and keep their size on a phone. `mark` is a dashed line across them. */
export const barChart = (bars: readonly Bar[], mark?: number): Markup =>
  markup`<div class="bars">${bars.map((bar) => rowOf(bar, mark))}</div>`;
