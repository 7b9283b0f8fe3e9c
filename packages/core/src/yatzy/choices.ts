import type { Choice } from '../game.ts';
import { type Box, BOXES, boxTitle, rowOf } from './boxes.ts';
import { type Dice, DICE_COUNT, keepsOf, throwOf } from './dice.ts';
import type { YatzySettings } from './settings.ts';
import { fillableBoxes } from './sheet.ts';
import type { YatzyAction, YatzyState, YatzyView } from './types.ts';

const SCORE_CHOICES = BOXES.map((box): Choice<YatzyAction> => ({ action: { score: box } }));
const keepChoicesByThrow: (readonly Choice<YatzyAction>[] | undefined)[] = [];

/** The boxes come first, so that a bot which always takes the first choice fills its sheet. */
export function choices(view: YatzyView, settings: YatzySettings): readonly Choice<YatzyAction>[] {
  const scores = fillableBoxes(view, settings).map((box) => SCORE_CHOICES[rowOf(box)]);
  if (view.throwsLeft === 0) return scores;
  const { index, dice } = throwOf(view.dice);
  return scores.concat((keepChoicesByThrow[index] ??= keepsOf(dice).map((keep) => ({ action: { keep } }))));
}

function checkKeep({ dice, throwsLeft }: YatzyView, keep: Dice): string | undefined {
  if (throwsLeft === 0) return 'That was the third throw. Fill a box.';
  const spare = throwOf(dice).counts.slice();
  for (let die = 0; die < keep.length; die++) {
    if (spare[keep[die] - 1]-- > 0) continue;
    return `The dice show ${dice.join(' ')}, so ${keep.join(' ')} cannot be kept.`;
  }
  return keep.length === DICE_COUNT ? 'Keeping all five dice leaves none to throw. Fill a box.' : undefined;
}

function checkScore(open: readonly Box[], box: Box, { order }: YatzySettings): string | undefined {
  if (!open.includes(box)) return `${boxTitle(box)} is filled already. Choose an open box.`;
  if (order === 'free' || box === open[0]) return undefined;
  return `The boxes are filled from top to bottom: ${boxTitle(open[0])} is next.`;
}

export function check({ view, settings }: YatzyState, action: YatzyAction): string | undefined {
  if (view.mover === null) return 'The game is over.';
  return 'keep' in action
    ? checkKeep(view, action.keep)
    : checkScore(view.sheets[view.mover].open, action.score, settings);
}
