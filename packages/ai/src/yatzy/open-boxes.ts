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

/** The open boxes that may be filled next, by any throw but a joker. */
export const fillable = (open: BoxSet, { order }: YatzySettings): BoxSet =>
  (order === 'forced' ? open & -open : open) & ANY_ROW;

export const fillableRows = (open: BoxSet, settings: YatzySettings): number[] =>
  rowsOf(fillable(open, settings));

/** Whether a game can come to have just these boxes open. */
export const canBeOpen = (open: BoxSet, settings: YatzySettings): boolean =>
  settings.order === 'free' || open === 0 || open + (open & -open) === allBoxes(settings) + 1;

/** Each set's sums come from those of the set without its highest box. */
function addUpAll(): number[][] {
  const bySet = [[0]];
  for (let set = 1; set <= ALL_UPPER; set++) {
    const face = 32 - Math.clz32(set);
    const without = bySet[set - (1 << (face - 1))];
    const made = new Uint8Array(without[without.length - 1] + DICE_COUNT * face + 1);
    for (let index = 0; index < without.length; index++) {
      for (let dice = 0; dice <= DICE_COUNT; dice++) made[without[index] + dice * face] = 1;
    }
    bySet.push([]);
    for (let sum = 0; sum < made.length; sum++) if (made[sum] === 1) bySet[set].push(sum);
  }
  return bySet;
}

let knownSums: readonly (readonly number[])[] | undefined;

/** Every sum that the upper boxes of the set can hold together, lowest first. */
export const sumsOf = (set: BoxSet): readonly number[] => (knownSums ??= addUpAll())[set & ALL_UPPER];

/** The most that the upper boxes of the set can hold. */
export function mostIn(set: BoxSet): number {
  const sums = sumsOf(set);
  return sums[sums.length - 1];
}
