import { clamp } from '@parlor/core';
import { useState } from 'react';
import {
  type Canvas,
  COLOURS,
  highlighted,
  type Line,
  muted,
  paragraph,
  scrollFor,
  type Span,
  tinted,
  wrap,
} from '../canvas/index.ts';
import { bind, type Bindings, KEYS, stepOf } from '../stage/index.ts';

const PAGE_ROWS = 15;
const NOTE_ROWS = 2;

interface Cursor {
  /** 0 in an empty list. */
  readonly cursor: number;
  readonly setCursor: (cursor: number) => void;
  readonly keys: Bindings;
}

export function useCursor(count: number, initial = 0): Cursor {
  const [wanted, setCursor] = useState(initial);
  const within = (place: number): number => clamp(place, 0, Math.max(0, count - 1));
  const cursor = within(wanted);
  const keys = [
    bind(KEYS.upDown, 'choose', (key) => setCursor(within(cursor + stepOf(key)))),
    bind(KEYS.pages, '', (key) => setCursor(within(cursor + stepOf(key) * PAGE_ROWS))),
    bind(KEYS.ends, '', (key) => setCursor(within(key === 'home' ? 0 : count))),
  ];
  return { cursor, setCursor, keys: count > 1 ? keys : [] };
}

interface Listing {
  readonly count: number;
  readonly cursor: number;
  /** The columns' names. */
  readonly heading?: string;
  /** Only the rows that show are asked for. */
  readonly rows: (first: number, count: number) => readonly Line[];
  /** Said when there are no rows. */
  readonly empty: string;
}

const selected = (span: Span | string): Span => highlighted(typeof span === 'string' ? span : span.text);

/** Rows that scroll to keep the cursor in sight. */
export function paintListing(canvas: Canvas, { count, cursor, heading, rows, empty }: Listing): void {
  if (count === 0) return canvas.region({ x: 1 }).lines(paragraph(empty, canvas.width - 1, COLOURS.muted));
  if (heading !== undefined) canvas.line(1, 0, [muted(heading)]);
  const list = canvas.region({ y: heading === undefined ? 0 : 1 });
  const room = count > list.height ? list.height - 1 : count;
  const first = scrollFor(cursor, count, room);
  rows(first, room).forEach((row, y) => {
    const line = [' ', ...row, ' '];
    list.line(0, y, first + y === cursor ? line.map(selected) : line);
  });
  if (room < count) list.line(1, room, [muted(`${cursor + 1} of ${count}`)]);
}

/** The `rows` of a listing whose items are all at hand. */
export const rowsOf =
  <Item>(items: readonly Item[], line: (item: Item) => Line): Listing['rows'] =>
  (first, count) =>
    items.slice(first, first + count).map(line);

/** Puts a problem, or else a note, at the foot of a screen's body. Returns the room above it, within margins. */
export function paintFoot(body: Canvas, problem: string | undefined, note = ''): Canvas {
  const lines = wrap(problem ?? note, body.width - 4);
  const rows = Math.max(NOTE_ROWS, lines.length);
  const colour = problem === undefined ? COLOURS.muted : COLOURS.bad;
  body.region({ x: 2, y: body.height - rows }).lines(lines.map((line) => [tinted(line, colour)]));
  return body.region({ x: 1, y: 1, width: body.width - 2, height: body.height - rows - 1 });
}
