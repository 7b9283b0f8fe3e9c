import { range } from '@parlor/core';
import {
  type Box,
  DICE_COUNT,
  hasJokers,
  type Sheet,
  type SheetKind,
  sheetKindOf,
  UPPER_BOXES,
  type YatzySettings,
} from '@parlor/core/yatzy';

/** A set of boxes, with one bit for each row of the sheet. A set of open boxes may also hold `YAHTZEE_SCORED`. */
export type BoxSet = number;

export const UPPER_ROWS = UPPER_BOXES.length;
export const MOST_ROWS = 15;
export const ALL_UPPER: BoxSet = 2 ** UPPER_ROWS - 1;
/** The bit above all rows: the Yahtzee box holds 50, so that each joker earns its bonus. */
export const YAHTZEE_SCORED: BoxSet = 1 << MOST_ROWS;
export const ANY_ROW: BoxSet = YAHTZEE_SCORED - 1;

export const allBoxes = (settings: YatzySettings): BoxSet => (1 << sheetKindOf(settings).boxes.length) - 1;

export function setOf(boxes: readonly Box[], kind: SheetKind): BoxSet {
  let set = 0;
  for (let index = 0; index < boxes.length; index++) set |= 1 << kind.rowOf(boxes[index]);
  return set;
}

export const openSetOf = ({ open, boxes }: Sheet, settings: YatzySettings): BoxSet =>
  setOf(open, sheetKindOf(settings)) | (hasJokers(settings) && boxes.yahtzee ? YAHTZEE_SCORED : 0);

export function rowsOf(set: BoxSet): number[] {
  const rows: number[] = [];
  for (let row = 0; (set & ANY_ROW) >> row !== 0; row++) if ((set >> row) & 1) rows.push(row);
  return rows;
}

/** The rows of the open boxes that may be filled next, by any throw but a joker. */
export const fillableRows = (open: BoxSet, { order }: YatzySettings): number[] =>
  rowsOf(order === 'forced' ? open & -open : open);

/** Whether a game can come to have just these boxes open. */
export const canBeOpen = (open: BoxSet, settings: YatzySettings): boolean =>
  settings.order === 'free' || open === 0 || open + (open & -open) === allBoxes(settings) + 1;

const knownSums: (readonly number[] | undefined)[] = [[0]];

function addUp(set: BoxSet): number[] {
  const face = 32 - Math.clz32(set);
  const without = sumsOf(set - (1 << (face - 1)));
  const made = new Uint8Array(without[without.length - 1] + DICE_COUNT * face + 1);
  for (let index = 0; index < without.length; index++) {
    for (let dice = 0; dice <= DICE_COUNT; dice++) made[without[index] + dice * face] = 1;
  }
  return range(made.length).filter((sum) => made[sum] === 1);
}

/** Every sum that the upper boxes of the set can hold together, lowest first. */
export const sumsOf = (set: BoxSet): readonly number[] =>
  (knownSums[set & ALL_UPPER] ??= addUp(set & ALL_UPPER));

/** The most that the upper boxes of the set can hold. */
export function mostIn(set: BoxSet): number {
  const sums = sumsOf(set);
  return sums[sums.length - 1];
}
