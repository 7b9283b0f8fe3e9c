import { percent } from '@parlor/core';
import {
  type Announcement,
  chanceOfAtLeast,
  isHigher,
  MIA,
  type MiaView,
  spoken,
  type Value,
} from '@parlor/core/mia';
import { COLOURS, type Line, muted, strong } from '../canvas/index.ts';

/** What each move would do, in two lines of at most 55 cells. */
export type Preview = readonly Line[];

export const checkPreview = ({ seat, value }: Announcement, names: readonly string[]): Preview => [
  [`Below ${value}, ${names[seat]} loses a point; else you do.`],
  [muted(`${percent(1 - chanceOfAtLeast(value))} of rolls are below ${value}.`)],
];

export function rollPreview({ standing, round }: MiaView, lowest: Value): Preview {
  if (standing === null) return [[`You start round ${round}, and may announce any value.`]];
  return [
    [`You must then announce ${lowest === MIA ? 'Mia' : `${lowest} or higher`}.`],
    [muted(`${percent(chanceOfAtLeast(lowest))} of rolls beat ${standing}.`)],
  ];
}

export const LOOK_PREVIEW: Preview = [['Only you see the dice.'], [muted('The others see that you looked.')]];

export const BLIND_PREVIEW: Preview = [
  ['Announce without seeing the dice.'],
  [muted('The others see that you did not look.')],
];

function miaPreview(roll: Value | null): Preview {
  const atOnce = [muted('Mia is shown at once.')];
  if (roll === null)
    return [[`${percent(chanceOfAtLeast(MIA))}: all others lose a point. Else you do.`], atOnce];
  if (roll === MIA) return [[strong('You have it:', COLOURS.good), ' everyone else loses a point.'], atOnce];
  return [[strong("You don't have it:", COLOURS.bad), ' you lose a point.'], atOnce];
}

export function announcePreview({ standing, roll }: MiaView, value: Value, next: string): Preview {
  if (!isHigher(value, standing)) {
    return [[strong('Too low:', COLOURS.bad), ` it does not beat ${standing}. You lose a point.`]];
  }
  if (value === MIA) return miaPreview(roll);
  const toBeat = [muted(`${next} must check it or beat it.`)];
  if (roll === null) return [[`Blind: it holds ${percent(chanceOfAtLeast(value))} of the time.`], toBeat];
  if (isHigher(value, roll))
    return [[strong('A bluff:', COLOURS.accent), ' a check costs you a point.'], toBeat];
  const truth = roll === value ? 'The truth:' : `Less than your ${spoken(roll)}:`;
  return [[strong(truth, COLOURS.good), ' a check cannot hurt you.'], toBeat];
}
