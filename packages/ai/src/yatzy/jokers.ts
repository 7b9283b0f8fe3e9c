import {
  DICE_COUNT,
  hasJokers,
  jokerBoxes,
  THROWS,
  YAHTZEE_BONUS,
  YAHTZEE_SHEET,
  type YatzySettings,
} from '@parlor/core/yatzy';
import { type BoxSet, fillableRows, YAHTZEE_SCORED } from './open-boxes.ts';

/** What one throw of five alike can do once the Yahtzee box is filled. */
export interface Joker {
  /** Its place in `THROWS`. */
  readonly thrown: number;
  /** Those that it may fill. */
  readonly rows: readonly number[];
  /** By row. */
  readonly points: readonly number[];
  readonly bonus: number;
}

export const YAHTZEE_ROW = YAHTZEE_SHEET.rowOf('yahtzee');

const FIVE_ALIKE = THROWS.filter(({ counts }) => counts.includes(DICE_COUNT)).map(({ index, dice }) => ({
  thrown: index,
  face: dice[0],
  points: YAHTZEE_SHEET.boxes.map((box) => YAHTZEE_SHEET.jokerScoreOf(dice, box)),
}));

const NO_JOKERS: readonly Joker[] = [];

/** The throws that are jokers while these boxes are open: all six, or none. */
export function jokersOf(open: BoxSet, settings: YatzySettings): readonly Joker[] {
  if (!hasJokers(settings) || (open >> YAHTZEE_ROW) & 1) return NO_JOKERS;
  const boxes = fillableRows(open, settings).map((row) => YAHTZEE_SHEET.boxes[row]);
  return FIVE_ALIKE.map(({ thrown, face, points }) => ({
    thrown,
    rows: jokerBoxes(boxes, face).map((box) => YAHTZEE_SHEET.rowOf(box)),
    points,
    bonus: open & YAHTZEE_SCORED ? YAHTZEE_BONUS : 0,
  }));
}
