import { percent, range } from '@parlor/core';
import type { DojoStanding } from '@parlor/observers/mia';
import {
  type Canvas,
  type Colour,
  COLOURS,
  cut,
  fit,
  muted,
  seriesColour,
  strong,
} from '../../canvas/index.ts';

const AXIS_WIDTH = 5;
const LABEL_WIDTH = 13;
const MOST_LINES = 6;
/** The scale ends on multiples of this share. */
const STEP = 0.02;

/** The trend at a point between two ticks, counted back from the latest. */
function shareAt(trend: DojoStanding['trend'], ticksAgo: number): number | undefined {
  const tick = trend.length - 1 - ticksAgo;
  const [before, after] = [Math.floor(tick), Math.ceil(tick)].map((index) => trend[index] ?? undefined);
  return before === undefined || after === undefined ? undefined : before + (after - before) * (tick % 1);
}

function paintLine(plot: Canvas, rows: readonly (number | undefined)[], colour: Colour): void {
  rows.forEach((row, x) => {
    if (row === undefined) return;
    const from = rows[x - 1] ?? row;
    for (let y = Math.min(from, row) + 1; y < Math.max(from, row); y++) plot.set(x, y, '│', { colour });
    plot.set(x, from, from < row ? '╮' : '╯', { colour });
    plot.set(x, row, from === row ? '─' : from < row ? '╰' : '╭', { colour });
  });
}

/** The players who get a line: the leaders among those who are in the rounds. */
export const charted = (standings: readonly DojoStanding[]): DojoStanding[] =>
  standings.filter(({ trend }) => trend.length > 1 && trend.at(-1) !== null).slice(0, MOST_LINES);

/** Each one's trend as a line that ends in his name. */
export function paintTrends(canvas: Canvas, players: readonly DojoStanding[]): void {
  const shares = players.flatMap(({ trend }) => trend).filter((share) => share !== null);
  const high = Math.ceil(Math.max(STEP, ...shares) / STEP) * STEP;
  const low = Math.min(high - STEP, Math.floor(Math.min(...shares) / STEP) * STEP);
  const ticks = Math.max(...players.map(({ trend }) => trend.length)) - 1;
  const plot = canvas.region({ x: AXIS_WIDTH + 1, width: canvas.width - AXIS_WIDTH - LABEL_WIDTH - 2 });
  const rowOf = (share: number | undefined): number | undefined =>
    share === undefined ? undefined : Math.round(((high - share) / (high - low)) * (plot.height - 1));

  for (const y of range(plot.height)) canvas.set(AXIS_WIDTH, y, '│', { colour: COLOURS.rule });
  canvas.line(0, 0, [muted(fit(percent(high), AXIS_WIDTH - 1, 'right'))]);
  canvas.line(0, plot.height - 1, [muted(fit(percent(low), AXIS_WIDTH - 1, 'right'))]);
  const freeRows = range(plot.height);
  for (const { player, seat, trend } of players.toReversed()) {
    const rows = range(plot.width).map((x) => rowOf(shareAt(trend, ticks * (1 - x / (plot.width - 1)))));
    paintLine(plot, rows, seriesColour(seat));
    const end = rows.at(-1) ?? 0;
    const row = freeRows.sort((one, other) => Math.abs(one - end) - Math.abs(other - end)).shift() ?? end;
    canvas.line(canvas.width - LABEL_WIDTH, row, [strong(cut(player, LABEL_WIDTH), seriesColour(seat))]);
  }
}
