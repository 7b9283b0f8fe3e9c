import { placesBy } from '../outcome.ts';
import { type Box, faceOf, sheetKindOf, YAHTZEE_SHEET, YATZY_SHEET } from './boxes.ts';
import type { Dice } from './dice.ts';
import { isJoker, jokerBoxes, YAHTZEE_BONUS } from './joker.ts';
import type { YatzySettings } from './settings.ts';
import type { Sheet, YatzyView } from './types.ts';

type Boxes = { -readonly [Name in keyof Sheet['boxes']]: Sheet['boxes'][Name] };

const EMPTY_UPPER = { ones: null, twos: null, threes: null, fours: null, fives: null, sixes: null };
const NO_POINTS = { upper: 0, bonus: 0, total: 0, forfeited: false };

const EMPTY_YATZY: Sheet = {
  boxes: {
    ...EMPTY_UPPER,
    pair: null,
    'two-pairs': null,
    'three-of-a-kind': null,
    'four-of-a-kind': null,
    'small-straight': null,
    'large-straight': null,
    'full-house': null,
    chance: null,
    yatzy: null,
  },
  open: YATZY_SHEET.boxes,
  ...NO_POINTS,
};

const EMPTY_YAHTZEE: Sheet = {
  boxes: {
    ...EMPTY_UPPER,
    'three-of-a-kind': null,
    'four-of-a-kind': null,
    'full-house': null,
    'small-straight': null,
    'large-straight': null,
    yahtzee: null,
    chance: null,
  },
  open: YAHTZEE_SHEET.boxes,
  ...NO_POINTS,
  yahtzeeBonus: 0,
};

export const emptySheet = ({ sheet }: YatzySettings): Sheet =>
  sheet === 'yahtzee' ? EMPTY_YAHTZEE : EMPTY_YATZY;

/** Written out, since a spread of fifteen boxes costs more than the rest of a turn. */
const copyOfYatzy = (boxes: Sheet['boxes']): Boxes => ({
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
  upper >= settings['bonus-at'] ? sheetKindOf(settings).bonus : 0;

/** What dice would add to a sheet. */
export interface Gain {
  /** In the box itself. */
  readonly points: number;
  /** The upper bonus, if they earn it. */
  readonly bonus: number;
  readonly yahtzeeBonus: number;
  readonly joker: boolean;
}

/** What the dice, in rising order, would add in a box that they may fill. */
export function gainOf(sheet: Sheet, dice: Dice, box: Box, settings: YatzySettings): Gain {
  const kind = sheetKindOf(settings);
  const joker = isJoker(sheet, dice, settings);
  const points = joker ? kind.jokerScoreOf(dice, box) : kind.scoreOf(dice, box);
  const bonus = bonusFor(upperAfter(sheet, box, points), settings) - sheet.bonus;
  return { points, bonus, yahtzeeBonus: joker && sheet.boxes.yahtzee !== 0 ? YAHTZEE_BONUS : 0, joker };
}

/** The sheet with that gain entered in one of its open boxes. */
export function filled(sheet: Sheet, box: Box, { points, bonus, yahtzeeBonus }: Gain): Sheet {
  const earlier = sheet.yahtzeeBonus;
  const boxes: Boxes = earlier === undefined ? copyOfYatzy(sheet.boxes) : { ...sheet.boxes };
  boxes[box] = points;
  const next = {
    boxes,
    open: sheet.open.toSpliced(sheet.open.indexOf(box), 1),
    upper: upperAfter(sheet, box, points),
    bonus: sheet.bonus + bonus,
    total: sheet.total + points + bonus + yahtzeeBonus,
    forfeited: false,
  };
  return earlier === undefined ? next : { ...next, yahtzeeBonus: earlier + yahtzeeBonus };
}

/**
 * The boxes that the mover may fill now, from top to bottom. In forced order only Chance comes after Yahtzee,
 * so a joker has nowhere else to go.
 */
export function fillableBoxes({ mover, sheets, dice }: YatzyView, settings: YatzySettings): readonly Box[] {
  if (mover === null) return [];
  const sheet = sheets[mover];
  if (settings.order === 'forced') return [sheet.open[0]];
  return isJoker(sheet, dice, settings) ? jokerBoxes(sheet.open, dice[0]) : sheet.open;
}

/** Whether a sheet from outside has the boxes of these settings, and no others. */
export function isSheetOf({ boxes, open, yahtzeeBonus }: Sheet, settings: YatzySettings): boolean {
  const own = sheetKindOf(settings).boxes;
  return (
    Object.keys(boxes).length === own.length &&
    own.every((box) => box in boxes) &&
    open.every((box) => own.includes(box)) &&
    (yahtzeeBonus === undefined) === (emptySheet(settings).yahtzeeBonus === undefined)
  );
}

/** By total, with those who forfeited last. */
export const placesOf = (sheets: readonly Sheet[]): number[] =>
  placesBy(sheets.map(({ total, forfeited }) => (forfeited ? -Infinity : total)));
