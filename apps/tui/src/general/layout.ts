import { clamp, counted, range } from '@parlor/core';
import {
  type Area,
  type Canvas,
  COLOURS,
  fit,
  highlighted,
  type Line,
  muted,
  paintFrame,
  paintHeading,
  paintPanel,
  scrollFor,
  seatChip,
  type Size,
  strong,
  tinted,
  widest,
} from '../canvas/index.ts';
import type { ShownTable } from '../table/index.ts';
import { paintLog } from '../widgets/index.ts';
import type { Choosing } from './use-choosing.ts';

const LARGEST = { width: 130, height: 40 };
const SIDE_SHARE = 0.38;
const LEAST_CHOICE_ROWS = 5;
/** The felt's row for whose turn it is, and one under the text. */
const FELT_MARGIN = 2;

interface Layout {
  readonly felt: Area;
  readonly choices: Area;
  /** The players and the log: beside the felt, or under it if the text is too wide for that. */
  readonly side: Area;
  /** How many lines of text the felt holds. */
  readonly textRows: number;
}

export function layoutOf(body: Size, text: readonly string[]): Layout {
  const width = Math.min(body.width - 2, LARGEST.width);
  const height = Math.min(body.height, Math.max(LARGEST.height, text.length + 2 * LEAST_CHOICE_ROWS));
  const [x, y] = [(body.width - width) >> 1, (body.height - height) >> 1];
  const left = width - Math.round(width * SIDE_SHARE) - 2;
  const wide = widest(text) > left - 2;
  const top = clamp(text.length + FELT_MARGIN + 1, Math.round(height * 0.6), height - LEAST_CHOICE_ROWS);
  const sideTop = wide ? top : 0;
  return {
    felt: { x, y, width: wide ? width : left, height: top },
    choices: { x, y: y + top, width: left, height: height - top },
    side: { x: x + left + 2, y: y + sideTop, width: width - left - 2, height: height - sideTop },
    textRows: top - FELT_MARGIN,
  };
}

interface Picture {
  readonly table: ShownTable;
  /** The view, as the game shows it. */
  readonly text: readonly string[];
  /** Its first line in sight. */
  readonly top: number;
  readonly choosing: Choosing;
}

function paintFelt(canvas: Canvas, { table, text, top }: Picture, rows: number): void {
  if (canvas.coloured) canvas.fill(COLOURS.felt);
  else paintFrame(canvas);
  const cloth = canvas.region({ x: 1, width: canvas.width - 2 });
  const { actor, names, log, viewer } = table;
  if (actor !== undefined)
    cloth.line(0, 0, [seatChip(actor), strong(` ${names[actor]} `), muted('to move ')]);
  const shown = text.slice(top, top + rows);
  const block = cloth.region({ y: 1, height: rows }).centre({ width: widest(text), height: shown.length });
  block.lines(shown.map((line) => [tinted(line, COLOURS.ivory)]));
  const below = text.length - top - shown.length;
  if (below > 0) cloth.rightAligned(0, [muted(` ${counted(below, 'more line')} ↓`)]);
  const latest = log.at(-1);
  if (latest)
    cloth.centred(cloth.height - 1, [
      strong(` ${latest.text} `, latest.seat === viewer ? COLOURS.accent : COLOURS.bright),
    ]);
}

function paintChoices(canvas: Canvas, { table, choosing }: Picture): void {
  const { offers, cursor, columns, cellWidth, query } = choosing;
  const { question, actor, names } = table;
  if (question === undefined) {
    const waiting = actor === undefined ? 'The game is over.' : `${names[actor]} is to move.`;
    paintHeading(canvas, 'Choices').lines([[muted(waiting)]]);
    return;
  }
  const body = paintHeading(canvas, query === undefined ? 'Your choices' : `Find: ${query}▏`);
  const rowCount = Math.ceil(offers.length / columns);
  const gap = rowCount < body.height ? 1 : 0;
  const first = scrollFor(Math.floor(Math.max(0, cursor) / columns), rowCount, body.height);
  if (rowCount > body.height)
    canvas.rightAligned(0, [muted(` ${cursor < 0 ? '' : `${cursor + 1} of `}${offers.length}`)]);
  if (offers.length === 0) body.lines([[muted('No choice has those words.')]]);
  offers.slice(first * columns, (first + body.height) * columns).forEach(({ label, digit }, index) => {
    const name = ` ${fit(label, cellWidth - (digit ? 6 : 2))} `;
    body.line((index % columns) * cellWidth, gap + Math.floor(index / columns), [
      ...(digit ? [muted(`[${digit}]`)] : []),
      index + first * columns === cursor ? highlighted(name) : name,
    ]);
  });
}

function paintSide(canvas: Canvas, { names, actor, log }: ShownTable): void {
  const players = range(names.length).map((seat): Line =>
    seat === actor
      ? [strong('▸', COLOURS.accent), seatChip(seat), strong(` ${names[seat]}`)]
      : [' ', seatChip(seat), ` ${names[seat]}`],
  );
  // If only one panel fits, the log is more useful than the players.
  const height = canvas.height > players.length + LEAST_CHOICE_ROWS ? players.length + 2 : 0;
  if (height > 0) paintPanel(canvas.region({ height }), 'Players', players);
  paintLog(paintHeading(canvas.region({ y: height }), 'Log'), log);
}

export function paintTable(body: Canvas, picture: Picture): void {
  const { felt, choices, side, textRows } = layoutOf(body, picture.text);
  paintFelt(body.region(felt), picture, textRows);
  paintChoices(body.region(choices), picture);
  paintSide(body.region(side), picture.table);
}
