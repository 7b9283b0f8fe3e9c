import { type Box, boxTitle, faceOf, UPPER_BOXES } from './boxes.ts';
import { type Dice, DICE_COUNT } from './dice.ts';
import type { YatzySettings } from './settings.ts';
import type { Sheet } from './types.ts';

/** What a joker earns beside its box, if the Yahtzee box holds 50. */
export const YAHTZEE_BONUS = 100;

export const hasJokers = ({ sheet, joker }: YatzySettings): boolean =>
  sheet === 'yahtzee' && joker === 'forced';

/** Whether the dice, in rising order, are five alike with the Yahtzee box already filled. */
export const isJoker = (sheet: Sheet, dice: Dice, settings: YatzySettings): boolean =>
  dice[0] === dice[DICE_COUNT - 1] && hasJokers(settings) && sheet.boxes.yahtzee !== null;

/** Where a joker may go: in the upper box of its face, else in a lower box, else in any. */
export function jokerBoxes(open: readonly Box[], face: number): readonly Box[] {
  const own = UPPER_BOXES[face - 1];
  if (open.includes(own)) return [own];
  const lower = open.filter((box) => faceOf(box) === undefined);
  return lower.length > 0 ? lower : open;
}

/** The same in a few words: "must go in Fours". */
export function jokerDuty(open: readonly Box[], face: number): string {
  const [first, ...others] = jokerBoxes(open, face);
  const pays = (faceOf(first) ?? face) === face;
  if (others.length > 0) return pays ? 'must go in a lower box' : 'must strike out an upper box';
  return `must ${pays ? 'go in' : 'strike out'} ${boxTitle(first)}`;
}
