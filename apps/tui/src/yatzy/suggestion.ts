import { sum } from '@parlor/core';
import {
  type Box,
  type Dice,
  DICE_COUNT,
  FACES,
  keepsOf,
  keyOf,
  surplusIn,
  type YatzyAction,
} from '@parlor/core/yatzy';

const best = <Item>(items: readonly Item[], merit: (item: Item) => number): Item =>
  items.reduce((one, other) => (merit(other) > merit(one) ? other : one));

/** The box in which the dice beat an average throw by most. */
export const likeliestBox = (dice: Dice, boxes: readonly Box[]): Box =>
  best(boxes, (box) => surplusIn(dice, box));

/** What Enter does if a person picks nothing. A rule of thumb: it looks one throw ahead, and not at later turns. */
export function suggestion(dice: Dice, throwsLeft: number, boxes: readonly Box[]): YatzyAction {
  const known = new Map<number, number>();
  const worth = (kept: Dice): number => {
    const value =
      known.get(keyOf(kept)) ??
      (kept.length === DICE_COUNT
        ? surplusIn(kept, likeliestBox(kept, boxes))
        : sum(FACES.map((face) => worth([...kept, face]))) / FACES.length);
    known.set(keyOf(kept), value);
    return value;
  };
  // Throwing must gain more than rounding does, or a hopeless box would be thrown for again.
  const keep = throwsLeft > 0 ? best(keepsOf(dice), worth) : dice;
  return worth(keep) > worth(dice) + 1e-9 ? { keep } : { score: likeliestBox(dice, boxes) };
}
