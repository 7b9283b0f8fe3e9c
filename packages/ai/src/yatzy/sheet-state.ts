import { FIVE_ALIKE_POINTS, type Sheet, THROWS, type YatzySettings } from '@parlor/core/yatzy';
import { jokersOf } from './jokers.ts';
import {
  ANY_ROW,
  type BoxSet,
  fillableRows,
  mostIn,
  openSetOf,
  UPPER_ROWS,
  YAHTZEE_SCORED,
} from './open-boxes.ts';
import type { Prospects } from './prospects.ts';

/** A sheet between turns, with all that matters for who wins. */
export interface SheetState {
  readonly open: BoxSet;
  readonly upper: number;
  readonly total: number;
}

export const stateOf = (sheet: Sheet, settings: YatzySettings): SheetState => ({
  open: openSetOf(sheet, settings),
  upper: sheet.upper,
  total: sheet.total,
});

export function turnsLeft({ open }: Pick<SheetState, 'open'>): number {
  let turns = 0;
  for (let rows = open & ANY_ROW; rows !== 0; rows &= rows - 1) turns++;
  return turns;
}

export const STATE_KEYS = 2 * YAHTZEE_SCORED * 128;

/** Below `STATE_KEYS`, and the same for two sheets only if the same scores are to come on both. */
export function keyOfState({ open, upper }: SheetState, settings: YatzySettings): number {
  const mark = settings['bonus-at'];
  return open * 128 + (upper + mostIn(open) < mark ? mark : Math.min(upper, mark));
}

/** The sheet with the points written in a row. */
export function filledState(
  { open, upper, total }: SheetState,
  prospects: Prospects,
  row: number,
  points: number,
  jokerBonus = 0,
): SheetState {
  const inUpper = row < UPPER_ROWS ? points : 0;
  return {
    open: (open ^ (1 << row)) | (row === prospects.prizeRow && points > 0 ? YAHTZEE_SCORED : 0),
    upper: upper + inUpper,
    total: total + points + prospects.bonusFor(upper, inUpper) + jokerBonus,
  };
}

/** Copies of it start out as arrays of fractions, which spares converting them. */
const NO_WORTHS = THROWS.map(() => -Infinity);

/** For each of `THROWS`, the worth of the best sheet that it can make. No worth may be below 0. */
export function endingsOf(
  sheet: SheetState,
  prospects: Prospects,
  worthOf: (filled: SheetState) => number,
): number[] {
  const { settings, kind } = prospects;
  const endings = NO_WORTHS.slice();
  for (const row of fillableRows(sheet.open, settings)) {
    const scores = kind.scoresIn(kind.boxes[row]);
    const byPoints = NO_WORTHS.slice(0, FIVE_ALIKE_POINTS + 1);
    for (let thrown = 0; thrown < scores.length; thrown++) {
      const points = scores[thrown];
      if (byPoints[points] < 0) byPoints[points] = worthOf(filledState(sheet, prospects, row, points));
      endings[thrown] = Math.max(endings[thrown], byPoints[points]);
    }
  }
  for (const { thrown, rows, points, bonus } of jokersOf(sheet.open, settings)) {
    const worths = rows.map((row) => worthOf(filledState(sheet, prospects, row, points[row], bonus)));
    endings[thrown] = Math.max(...worths);
  }
  return endings;
}
