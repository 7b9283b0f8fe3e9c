import type { Choice } from '../game.ts';
import { type Box, boxTitle, sheetKindOf } from './boxes.ts';
import { areAmong, type Dice, DICE_COUNT, keepsOf } from './dice.ts';
import { isJoker, jokerBoxes, jokerDuty } from './joker.ts';
import type { YatzySettings } from './settings.ts';
import { fillableBoxes } from './sheet.ts';
import type { Sheet, YatzyAction, YatzyState, YatzyView } from './types.ts';

/** The sets of dice that the mover may keep now. */
export const keepableDice = ({ dice, throwsLeft }: YatzyView): readonly Dice[] =>
  throwsLeft === 0 ? [] : keepsOf(dice);

/** The boxes come first, so that a bot which always takes the first choice fills its sheet. */
export const choices = (view: YatzyView, settings: YatzySettings): Choice<YatzyAction>[] => [
  ...fillableBoxes(view, settings).map((score) => ({ action: { score } })),
  ...keepableDice(view).map((keep) => ({ action: { keep } })),
];

function checkKeep({ dice, throwsLeft }: YatzyView, keep: Dice): string | undefined {
  if (throwsLeft === 0) return 'That was the third throw. Fill a box.';
  if (!areAmong(keep, dice)) return `The dice show ${dice.join(' ')}, so ${keep.join(' ')} cannot be kept.`;
  return keep.length === DICE_COUNT ? 'Keeping all five dice leaves none to throw. Fill a box.' : undefined;
}

/** Why no dice may fill the box. */
export function checkBox({ open }: Sheet, box: Box, settings: YatzySettings): string | undefined {
  if (!open.includes(box)) {
    const { boxes, title } = sheetKindOf(settings);
    const why = boxes.includes(box) ? 'is filled already' : `is not on the ${title} sheet`;
    return `${boxTitle(box)} ${why}. Choose an open box.`;
  }
  if (settings.order === 'forced' && box !== open[0])
    return `The boxes are filled from top to bottom: ${boxTitle(open[0])} is next.`;
  return undefined;
}

function checkScore(sheet: Sheet, dice: Dice, box: Box, settings: YatzySettings): string | undefined {
  const { open } = sheet;
  const closed = checkBox(sheet, box, settings);
  if (closed !== undefined) return closed;
  if (!isJoker(sheet, dice, settings) || jokerBoxes(open, dice[0]).includes(box)) return undefined;
  return `With Yahtzee filled, five alike are a joker, and this one ${jokerDuty(open, dice[0])}.`;
}

export function check({ view, settings }: YatzyState, action: YatzyAction): string | undefined {
  if (view.mover === null) return 'The game is over.';
  return 'keep' in action
    ? checkKeep(view, action.keep)
    : checkScore(view.sheets[view.mover], view.dice, action.score, settings);
}
