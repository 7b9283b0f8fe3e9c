import { placesBy } from '../outcome.ts';
import { type Box, BOXES, faceOf, perBox, scoreOf } from './boxes.ts';
import type { Dice } from './dice.ts';
import type { YatzySettings } from './settings.ts';
import type { Sheet, YatzyView } from './types.ts';

export const BONUS = 50;

export const EMPTY_SHEET: Sheet = {
  boxes: perBox(() => null),
  open: BOXES,
  upper: 0,
  bonus: 0,
  total: 0,
  forfeited: false,
};

/** Written out, since a spread of fifteen boxes costs more than the rest of a turn. */
const copyOf = (boxes: Sheet['boxes']): Record<Box, number | null> => ({
  ones: boxes.ones,
  twos: boxes.twos,
  threes: boxes.threes,
  fours: boxes.fours,
  fives: boxes.fives,
  sixes: boxes.sixes,
  pair: boxes.pair,
  'two-pairs': boxes['two-pairs'],
  'three-of-a-kind': boxes['three-of-a-kind'],
  'four-of-a-kind': boxes['four-of-a-kind'],
  'small-straight': boxes['small-straight'],
  'large-straight': boxes['large-straight'],
  'full-house': boxes['full-house'],
  chance: boxes.chance,
  yatzy: boxes.yatzy,
});

const upperAfter = ({ upper }: Sheet, box: Box, points: number): number =>
  faceOf(box) === undefined ? upper : upper + points;

const bonusFor = (upper: number, settings: YatzySettings): number =>
  upper >= settings['bonus-at'] ? BONUS : 0;

/** What the dice would add in an open box: their points, and the bonus if they earn it. */
export function gainOf(
  sheet: Sheet,
  dice: Dice,
  box: Box,
  settings: YatzySettings,
): { readonly points: number; readonly bonus: number } {
  const points = scoreOf(dice, box);
  return { points, bonus: bonusFor(upperAfter(sheet, box, points), settings) - sheet.bonus };
}

/** The sheet with points written in one of its open boxes. */
export function filled(sheet: Sheet, box: Box, points: number, settings: YatzySettings): Sheet {
  const boxes = copyOf(sheet.boxes);
  boxes[box] = points;
  const upper = upperAfter(sheet, box, points);
  const bonus = bonusFor(upper, settings);
  return {
    boxes,
    open: sheet.open.toSpliced(sheet.open.indexOf(box), 1),
    upper,
    bonus,
    total: sheet.total + points + bonus - sheet.bonus,
    forfeited: false,
  };
}

/** The boxes that the mover may fill now, from top to bottom. */
export function fillableBoxes({ mover, sheets }: YatzyView, { order }: YatzySettings): readonly Box[] {
  if (mover === null) return [];
  const { open } = sheets[mover];
  return order === 'forced' ? [open[0]] : open;
}

/** By total, with those who forfeited last. */
export const placesOf = (sheets: readonly Sheet[]): number[] =>
  placesBy(sheets.map(({ total, forfeited }) => (forfeited ? -Infinity : total)));
