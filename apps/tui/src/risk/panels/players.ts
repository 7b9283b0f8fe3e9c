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
  glyphsOf,
  type Line,
  muted,
  paintHeading,
  seatChip,
  seriesColour,
  tinted,
  widest,
  widthOf,
} from '../../canvas/index.ts';
import type { ShownTable } from '../../table/index.ts';

const CHIP_WIDTH = 4;
const SHORT_BAR = 7;
const SHORTEST_BAR = 4;
/** A bar gives way until names have this many cells. */
const USEFUL_NAME = 8;
const SHORTEST_NAME = 4;
const LONGEST_NAME = 14;
const COLUMNS = { army: 5, inc: 4, crd: 4 };
const WIDE_COLUMNS = { armies: 7, income: 7, cards: 6 };
/** Cells from which the columns have whole words. */
const WIDE = 56;

/** A short bar goes by half cells, or six players' shares would all look alike. */
function shareBar(share: number, width: number, colour: Colour): Line {
  if (width > 2 * SHORT_BAR) return bar(share, width, colour);
  const halves = Math.ceil(share * width * 2);
  const filled = '━'.repeat(halves >> 1) + '╸'.repeat(halves % 2);
  return [tinted(filled, colour), tinted('·'.repeat(width - filled.length), COLOURS.rule)];
}

/** A name that must be cut keeps its last letter where that tells it from another: "Play…2", "aggr…2". */
export function fittedNames(names: readonly string[], width: number): string[] {
  return names.map((name) => {
    const alike = names.some((other) => other !== name && cut(other, width) === cut(name, width));
    const keepsEnd = widthOf(name) > width && (alike || /\d$/.test(name));
    const end = keepsEnd ? (glyphsOf(name).at(-1)?.text ?? '') : '';
    return fit(cut(name, width - widthOf(end)) + end, width);
  });
}

/** The world domination view, with each player's armies, next income and cards. */
export function paintPlayers(
  canvas: Canvas,
  bars: readonly DominationBar[],
  table: ShownTable<RiskTypes>,
): void {
  const { view, terms, names } = table;
  const columns = Object.entries(canvas.width < WIDE ? COLUMNS : WIDE_COLUMNS);
  const inColumns = (texts: readonly string[]): string =>
    texts.map((text, index) => fit(text, columns[index][1], 'right')).join('');
  const headings = inColumns(columns.map(([title]) => title));
  const room = Math.max(0, canvas.width - CHIP_WIDTH - headings.length);
  const spare = Math.max(room - SHORT_BAR - 1, Math.min(USEFUL_NAME, room - SHORTEST_BAR - 1));
  const nameWidth = spare < SHORTEST_NAME ? 0 : Math.min(LONGEST_NAME, widest(names), spare);
  const fitted = fittedNames(names, nameWidth);

  const body = paintHeading(canvas, 'Domination');
  canvas.rightAligned(0, [muted(headings)]);
  body.lines(
    bars.map(({ seat, share }): Line => {
      const { status, armies, cards } = view.players[seat];
      const colour = status === 'playing' ? COLOURS.text : COLOURS.muted;
      const moving = seat === view.mover && view.phase !== 'over';
      const who = [
        seatChip(seat),
        moving ? '▸' : ' ',
        ...(nameWidth ? [{ text: `${fitted[seat]} `, colour }] : []),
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
