import { shortCount } from '@parlor/boards/risk';
import { incomeOf, type RiskTypes } from '@parlor/core/risk';
import type { DominationBar } from '@parlor/observers/risk';
import {
  bar,
  type Canvas,
  type Colour,
  COLOURS,
  cut,
  fit,
  type Line,
  muted,
  paintHeading,
  seatChip,
  seriesColour,
  tinted,
  widest,
} from '../../canvas/index.ts';
import type { Table } from '../../table/index.ts';

const CHIP_WIDTH = 4;
const SHORTEST_BAR = 7;
const LONGEST_NAME = 14;
const COLUMNS = { army: 5, inc: 4, crd: 4 };
const WIDE_COLUMNS = { armies: 7, income: 7, cards: 6 };
/** Cells from which the columns have whole words. */
const WIDE = 56;

/** A short bar goes by half cells, or six players' shares would all look alike. */
function shareBar(share: number, width: number, colour: Colour): Line {
  if (width > 2 * SHORTEST_BAR) return bar(share, width, colour);
  const halves = Math.ceil(share * width * 2);
  const filled = '━'.repeat(halves >> 1) + '╸'.repeat(halves % 2);
  return [tinted(filled, colour), tinted('·'.repeat(width - filled.length), COLOURS.rule)];
}

/** The number that tells two of a kind apart is kept: "aggre…#2". */
function fittedName(name: string, width: number): string {
  const number = /#\d$/.exec(name)?.[0] ?? '';
  return fit(cut(name.slice(0, name.length - number.length), width - number.length) + number, width);
}

/** The world domination view, with each player's armies, next income and cards. */
export function paintPlayers(canvas: Canvas, bars: readonly DominationBar[], table: Table<RiskTypes>): void {
  const { view, terms, names } = table;
  const columns = Object.entries(canvas.width < WIDE ? COLUMNS : WIDE_COLUMNS);
  const inColumns = (texts: readonly string[]): string =>
    texts.map((text, index) => fit(text, columns[index][1], 'right')).join('');
  const headings = inColumns(columns.map(([title]) => title));
  const room = Math.max(0, canvas.width - CHIP_WIDTH - headings.length);
  const forName = Math.min(LONGEST_NAME, widest(names), room - SHORTEST_BAR - 1);
  const nameWidth = forName < 3 ? 0 : forName;

  const body = paintHeading(canvas, 'Domination');
  canvas.rightAligned(0, [muted(headings)]);
  body.lines(
    bars.map(({ seat, name, share }): Line => {
      const { status, armies, cards } = view.players[seat];
      const colour = status === 'playing' ? COLOURS.text : COLOURS.muted;
      const moving = seat === view.mover && view.phase !== 'over';
      const who = [
        seatChip(seat),
        moving ? '▸' : ' ',
        ...(nameWidth ? [{ text: `${fittedName(name, nameWidth)} `, colour }] : []),
      ];
      if (status === 'eliminated') return [...who, muted('out')];
      const income = terms.rights[seat].cheat ? '×2' : `+${shortCount(incomeOf(view, terms, seat).armies)}`;
      return [
        ...who,
        ...shareBar(share, room - (nameWidth && nameWidth + 1), seriesColour(seat)),
        { text: inColumns([shortCount(armies), income, cards > 0 ? String(cards) : '–']), colour },
      ];
    }),
  );
}
