import { seatLetter } from '@parlor/boards/common';
import { jokerNews, type Scene } from '@parlor/boards/yatzy';
import type { Seat } from '@parlor/core';
import {
  type Box,
  boxTitle,
  gainOf,
  hasJokers,
  type Sheet,
  sheetKindOf,
  UPPER_BOXES,
  type YatzySettings,
  type YatzyTypes,
} from '@parlor/core/yatzy';
import { bonusWayOf } from '@parlor/observers/yatzy';
import {
  type Canvas,
  COLOURS,
  cut,
  highlighted,
  type Line,
  mix,
  muted,
  seatChip,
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

type Row = Box | 'names' | 'sum' | 'bonus' | 'yahtzee-bonus' | 'total' | typeof RULE;

const sectionsOf = (settings: YatzySettings): (readonly Row[])[] => [
  ['names'],
  [...UPPER_BOXES, 'sum', 'bonus'],
  [...sheetKindOf(settings).lowerBoxes, ...(hasJokers(settings) ? (['yahtzee-bonus'] as const) : [])],
  ['total'],
];

/** With as many rules between the rows as the height allows. */
function rowsFor(height: number, settings: YatzySettings): Row[] {
  const sections = sectionsOf(settings);
  const ruled = (groups: readonly (readonly Row[])[]): Row[] =>
    groups.flatMap((rows): Row[] => [RULE, ...rows]).slice(1);
  const layouts = [ruled(sections.flat().map((row) => [row])), ruled(sections)];
  return layouts.find((rows) => rows.length <= height) ?? ruled(sections).toSpliced(1, 1);
}

/** Jokers can take a total to four digits. */
const points = (text: string | number): string => String(text).padStart(3);

const MOVER_COLUMN = mix(COLOURS.raised, COLOURS.lane, 0.12);
const FAINT = mix(COLOURS.muted, COLOURS.page, 0.25);
const OPEN = tinted(points('·'), FAINT);

/** What a score pad adds to the sheet. */
export interface Pen extends Pick<Move, 'boxes' | 'box'> {
  /** The key that goes to each box. */
  readonly keys: Readonly<Partial<Record<Box, string>>>;
  /** The points typed so far, where no dice are entered. */
  readonly typed?: string;
}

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
  pen?: Pen,
): void {
  const choice = move ?? pen;
  const selected = choice?.box ?? scene.filled;

  function boxCell(box: Box, { seat, sheet }: Column): Span {
    const written = sheet.boxes[box];
    const mark = seat === scene.seat && box === selected;
    if (typeof written === 'number') {
      if (mark) return highlighted(points(written), written > 0 ? COLOURS.good : COLOURS.bad);
      return written > 0 ? tinted(points(written), COLOURS.text) : muted(points('—'));
    }
    if (mark && pen?.typed !== undefined) return highlighted(points(pen.typed || '_'), COLOURS.accent);
    if (seat !== scene.seat || !move?.boxes.includes(box)) return OPEN;
    const offered = gainOf(sheet, scene.dice, box, terms.settings).points;
    const text = points(`+${offered}`);
    if (mark) return highlighted(text, offered > 0 ? COLOURS.accent : COLOURS.bad);
    return offered > 0 ? strong(text, COLOURS.good) : tinted(text, FAINT);
  }

  function yahtzeeBonusCell({ seat, sheet: { yahtzeeBonus = 0, boxes } }: Column): Span {
    const offered = move && seat === scene.seat ? jokerNews(view, terms.settings)?.bonus : undefined;
    if (offered) return strong(`+${offered}`, COLOURS.good);
    if (yahtzeeBonus > 0) return strong(points(yahtzeeBonus), COLOURS.accent);
    return boxes.yahtzee === 0 ? muted(points('—')) : OPEN;
  }

  function cell(row: Exclude<Row, 'names' | typeof RULE>, column: Column): Span {
    const { seat, sheet } = column;
    if (row === 'sum') return muted(points(sheet.upper));
    if (row === 'total') return strong(points(sheet.total), seriesColour(seat));
    if (row === 'yahtzee-bonus') return yahtzeeBonusCell(column);
    if (row !== 'bonus') return boxCell(row, column);
    const { status } = bonusWayOf(sheet, terms.settings);
    if (status === 'earned') return strong(points(sheet.bonus), COLOURS.accent);
    return status === 'lost' ? muted(points('—')) : OPEN;
  }

  function label(row: Exclude<Row, 'names' | typeof RULE>): Line {
    if (row === 'sum') return [muted('  Sum')];
    if (row === 'bonus') return [muted(`  Bonus at ${terms.settings['bonus-at']}`)];
    if (row === 'yahtzee-bonus') return [muted('  Yahtzee bonus')];
    if (row === 'total') return [strong('  Total')];
    if (row === selected) return [strong(`▸ ${boxTitle(row)}`, COLOURS.accent)];
    const closed = choice !== undefined && !choice.boxes.includes(row);
    const key = closed ? undefined : pen?.keys[row];
    return [muted(`${key ?? ' '} `), tinted(boxTitle(row), closed ? COLOURS.muted : COLOURS.text)];
  }

  const heading = ({ seat, width }: Column): Line => [
    width < NAMED_WIDTH && names.some((name) => widthOf(name) > width - 4)
      ? seatChip(seat)
      : highlighted(` ${cut(`${seatLetter(seat)} ${names[seat]}`, width - 2)} `, seriesColour(seat)),
  ];

  const rows = rowsFor(canvas.height, terms.settings);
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
        column.strip.line(Math.max(0, ((width - 3) >> 1) + 3 - widthOf(span.text)), y, [span]);
      }
    }
  });
}
