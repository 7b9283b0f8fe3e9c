import type { Scene } from '@parlor/boards/yatzy';
import type { Seat } from '@parlor/core';
import {
  type Box,
  boxTitle,
  LOWER_BOXES,
  scoreOf,
  type Sheet,
  UPPER_BOXES,
  type YatzyTypes,
} from '@parlor/core/yatzy';
import { bonusWayOf } from '@parlor/observers/yatzy';
import {
  type Canvas,
  COLOURS,
  cut,
  fit,
  highlighted,
  type Line,
  mix,
  muted,
  seatChip,
  seatLetter,
  seriesColour,
  type Span,
  strong,
  tinted,
  widthOf,
} from '../canvas/index.ts';
import type { ShownTable } from '../table/index.ts';
import type { Move } from './use-move.ts';

export const LABEL_WIDTH = 18;
/** Narrower columns are headed by the seat's letter alone, unless every name fits. */
const NAMED_WIDTH = 11;
const RULE = 'rule';

type Row = Box | 'names' | 'sum' | 'bonus' | 'total' | typeof RULE;

const SECTIONS: readonly (readonly Row[])[] = [
  ['names'],
  [...UPPER_BOXES, 'sum', 'bonus'],
  LOWER_BOXES,
  ['total'],
];

/** With as many rules between the rows as the height allows. */
function rowsFor(height: number): Row[] {
  const ruled = (groups: readonly (readonly Row[])[]): Row[] =>
    groups.flatMap((rows): Row[] => [RULE, ...rows]).slice(1);
  const layouts = [ruled(SECTIONS.flat().map((row) => [row])), ruled(SECTIONS)];
  return layouts.find((rows) => rows.length <= height) ?? ruled(SECTIONS).toSpliced(1, 1);
}

const points = (text: string | number): string => fit(text, 3, 'right');

const MOVER_COLUMN = mix(COLOURS.raised, COLOURS.lane, 0.12);
const FAINT = mix(COLOURS.muted, COLOURS.page, 0.25);
const OPEN = tinted(points('·'), FAINT);

interface Column {
  readonly seat: Seat;
  readonly sheet: Sheet;
  readonly width: number;
}

/** The score sheet: a column a player, and in the mover's what each open box would take. */
export function paintSheet(
  canvas: Canvas,
  { view, names, terms }: ShownTable<YatzyTypes>,
  scene: Scene,
  move: Move | undefined,
): void {
  const selected = move?.box ?? scene.filled;

  function boxCell(box: Box, { seat, sheet }: Column): Span {
    const written = sheet.boxes[box];
    const mark = seat === scene.seat && box === selected;
    if (written !== null) {
      if (mark) return highlighted(points(written), written > 0 ? COLOURS.good : COLOURS.bad);
      return written > 0 ? tinted(points(written), COLOURS.text) : muted(points('—'));
    }
    if (seat !== scene.seat || !move?.boxes.includes(box)) return OPEN;
    const offered = scoreOf(scene.dice, box);
    const text = points(`+${offered}`);
    if (mark) return highlighted(text, offered > 0 ? COLOURS.accent : COLOURS.bad);
    return offered > 0 ? strong(text, COLOURS.good) : tinted(text, FAINT);
  }

  function cell(row: Exclude<Row, 'names' | typeof RULE>, column: Column): Span {
    const { seat, sheet } = column;
    if (row === 'sum') return muted(points(sheet.upper));
    if (row === 'total') return strong(points(sheet.total), seriesColour(seat));
    if (row !== 'bonus') return boxCell(row, column);
    const { status } = bonusWayOf(sheet, terms.settings);
    if (status === 'earned') return strong(points(sheet.bonus), COLOURS.accent);
    return status === 'lost' ? muted(points('—')) : OPEN;
  }

  function label(row: Exclude<Row, 'names' | typeof RULE>): Line {
    if (row === 'sum') return [muted('  Sum')];
    if (row === 'bonus') return [muted(`  Bonus at ${terms.settings['bonus-at']}`)];
    if (row === 'total') return [strong('  Total')];
    if (row === selected) return [strong(`▸ ${boxTitle(row)}`, COLOURS.accent)];
    const closed = move !== undefined && !move.boxes.includes(row);
    return [tinted(`  ${boxTitle(row)}`, closed ? COLOURS.muted : COLOURS.text)];
  }

  const heading = ({ seat, width }: Column): Line => [
    width < NAMED_WIDTH && names.some((name) => widthOf(name) > width - 4)
      ? seatChip(seat)
      : highlighted(` ${cut(`${seatLetter(seat)} ${names[seat]}`, width - 2)} `, seriesColour(seat)),
  ];

  const rows = rowsFor(canvas.height);
  const width = Math.floor((canvas.width - LABEL_WIDTH) / names.length);
  const paper = canvas.region({ height: rows.length });
  paper.fill(COLOURS.raised);
  const columns = view.sheets.map((sheet, seat) => {
    const strip = paper.region({ x: LABEL_WIDTH + seat * width, width });
    if (seat === scene.seat) strip.fill(MOVER_COLUMN);
    return { seat, sheet, width, strip };
  });
  rows.forEach((row, y) => {
    if (row === RULE) {
      paper.put(0, y, '─'.repeat(paper.width), { colour: COLOURS.rule });
    } else if (row === 'names') {
      for (const column of columns) column.strip.centred(y, heading(column));
    } else {
      paper.line(0, y, label(row));
      for (const column of columns) {
        const span = cell(row, column);
        if (span.background !== undefined) column.strip.put(0, y, ' '.repeat(width), span);
        column.strip.line((width - 3) >> 1, y, [span]);
      }
    }
  });
}
