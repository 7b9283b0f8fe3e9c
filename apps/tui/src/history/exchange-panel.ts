import { type Exchange, logLines } from '@parlor/arena/outside';
import { parseJson } from '@parlor/core';
import * as z from 'zod';
import {
  type Canvas,
  COLOURS,
  type Line,
  muted,
  paintFrame,
  paintPanel,
  paragraph,
  strong,
} from '../canvas/index.ts';
import { SMALLEST_WINDOW } from '../stage/index.ts';

const NARROWEST = 36;
const PART_OF_WIDTH = 1 / 3;
/** More than a window shows. */
const LONGEST_TEXT = 4000;
const MOST_LOG_ROWS = 6;

const questionSchema = z.object({ view: z.record(z.string(), z.unknown()) });

/** A field a line, the short ones first, since one long list would push them out of sight. */
function viewTexts(sent: string): string[] {
  const json = parseJson(sent);
  const question = questionSchema.safeParse(json.ok && json.value);
  const fields = Object.entries(question.data?.view ?? {}).map(
    ([key, value]) => `${key} ${JSON.stringify(value)}`,
  );
  const isLong = (field: string): number => Number(field.length > NARROWEST);
  return fields.sort((one, other) => isLong(one) - isLong(other));
}

const panelWidth = (width: number): number => Math.max(NARROWEST, Math.floor(width * PART_OF_WIDTH));

/** The columns that a board should leave to the panel: none, where too few would remain for it. */
export function exchangeMargin(width: number): number {
  const margin = panelWidth(width);
  return width - margin >= SMALLEST_WINDOW.width ? margin : 0;
}

/** At the right of the screen: what an outside bot was shown for the next step, and what it printed. */
export function paintExchange(canvas: Canvas, name: string, exchange: Exchange): void {
  const width = panelWidth(canvas.width);
  const box = canvas.region({ x: canvas.width - width, y: 1, height: canvas.height - 2 });
  box.fill(COLOURS.raised);
  const inside = paintFrame(box, COLOURS.muted).region({ x: 1, width: width - 4 });
  box
    .region({ width: width - 2 })
    .line(2, 0, [strong(` ${name} `), muted(`id ${exchange.step} · ${exchange.tookMs} ms `)]);
  const rows = (texts: readonly string[]): Line[] =>
    texts.flatMap((text) => paragraph(text.slice(0, LONGEST_TEXT), inside.width));
  const sections: [string, Line[]][] = [
    ['Fault', rows(exchange.fault === null ? [] : [exchange.fault])],
    ['Reply', rows([exchange.received || '(nothing)']).slice(0, MOST_LOG_ROWS)],
    ['Standard error', rows(logLines(exchange.stderr)).slice(-MOST_LOG_ROWS)],
    ['View', rows(viewTexts(exchange.sent))],
  ];
  let y = 0;
  for (const [title, lines] of sections.filter(([, lines]) => lines.length > 0)) {
    paintPanel(inside.region({ y }), title, lines);
    y += lines.length + 1;
  }
}
