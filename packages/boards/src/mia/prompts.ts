import { percent, type Seat } from '@parlor/core';
import {
  type Announcement,
  chanceOfAtLeast,
  isHigher,
  MIA,
  type MiaView,
  spoken,
  truthOrSmallestLie,
  type Value,
} from '@parlor/core/mia';
import { type Caption, toned } from '../common/index.ts';

/** What each move would do, in two lines of at most 55 cells. */
export type Preview = readonly Caption[];

export const checkPreview = ({ seat, value }: Announcement, names: readonly string[]): Preview => [
  [`Below ${value}, ${names[seat]} loses a point; else you do.`],
  [toned('muted', `${percent(1 - chanceOfAtLeast(value))} of rolls are below ${value}.`)],
];

export function rollPreview({ standing, round }: MiaView, lowest: Value): Preview {
  if (standing === null) return [[`You start round ${round}, and may announce any value.`]];
  return [
    [`You must then announce ${lowest === MIA ? 'Mia' : `${lowest} or higher`}.`],
    [toned('muted', `${percent(chanceOfAtLeast(lowest))} of rolls beat ${standing}.`)],
  ];
}

export const LOOK_PREVIEW: Preview = [
  ['With a look, only you see the dice.'],
  [toned('muted', 'The others see that you looked.')],
];

export const BLIND_PREVIEW: Preview = [
  ['Blind, you announce without seeing them.'],
  [toned('muted', 'The others see that you did not look.')],
];

function miaPreview(roll: Value | null): Preview {
  const atOnce = [toned('muted', 'Mia is shown at once.')];
  if (roll === null)
    return [[`${percent(chanceOfAtLeast(MIA))}: all others lose a point. Else you do.`], atOnce];
  if (roll === MIA) return [[toned('good', 'You have it:'), ' everyone else loses a point.'], atOnce];
  return [[toned('bad', "You don't have it:"), ' you lose a point.'], atOnce];
}

export function announcePreview({ standing, roll }: MiaView, value: Value, next: string): Preview {
  if (!isHigher(value, standing)) {
    return [[toned('bad', 'Too low:'), ` it does not beat ${standing}. You lose a point.`]];
  }
  if (value === MIA) return miaPreview(roll);
  const toBeat = [toned('muted', `${next} must check it or beat it.`)];
  if (roll === null) return [[`Blind: it holds ${percent(chanceOfAtLeast(value))} of the time.`], toBeat];
  if (isHigher(value, roll)) return [[toned('accent', 'A bluff:'), ' a check costs you a point.'], toBeat];
  const truth = roll === value ? 'The truth:' : `Less than your ${spoken(roll)}:`;
  return [[toned('good', truth), ' a check cannot hurt you.'], toBeat];
}

/** What an announcement opens on after a look: the truth if it is enough, else the lowest that is. Blind, nothing. */
export const plainestValue = ({ roll, standing }: MiaView): Value | undefined =>
  roll === null ? undefined : truthOrSmallestLie(roll, standing);

/** Who must answer the announcement that is being made. */
export const nextToAnswer = ({ order, announcements }: MiaView): Seat =>
  order[(announcements.length + 1) % order.length];
