import { sum } from '../arrays.ts';
import { capitalised } from '../words.ts';
import { type Counts, type Dice, FACES, throwOf, THROWS } from './dice.ts';

/** The boxes that count towards the bonus. */
export const UPPER_BOXES = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'] as const;

export const LOWER_BOXES = [
  'pair',
  'two-pairs',
  'three-of-a-kind',
  'four-of-a-kind',
  'small-straight',
  'large-straight',
  'full-house',
  'chance',
  'yatzy',
] as const;

/** From the top of the sheet to the bottom. */
export const BOXES = [...UPPER_BOXES, ...LOWER_BOXES] as const;
export type Box = (typeof BOXES)[number];

/** One value a box, in the sheet's order. */
export const perBox = <Value>(valueOf: (box: Box) => Value): Record<Box, Value> => ({
  ones: valueOf('ones'),
  twos: valueOf('twos'),
  threes: valueOf('threes'),
  fours: valueOf('fours'),
  fives: valueOf('fives'),
  sixes: valueOf('sixes'),
  pair: valueOf('pair'),
  'two-pairs': valueOf('two-pairs'),
  'three-of-a-kind': valueOf('three-of-a-kind'),
  'four-of-a-kind': valueOf('four-of-a-kind'),
  'small-straight': valueOf('small-straight'),
  'large-straight': valueOf('large-straight'),
  'full-house': valueOf('full-house'),
  chance: valueOf('chance'),
  yatzy: valueOf('yatzy'),
});

/** Its place in `BOXES`. Hot paths index by this, since a record read under fifteen keys is slower. */
export function rowOf(box: Box): number {
  let row = 0;
  while (BOXES[row] !== box) row++;
  return row;
}

/** The face that an upper box counts; undefined for a lower box. */
export const faceOf = (box: Box): number | undefined => FACES.at(rowOf(box));

/** "Three of a kind". */
export const boxTitle = (box: Box): string => capitalised(box.replaceAll('-', ' '));

type Rule = (counts: Counts) => number;

const facesWith = (counts: Counts, least: number): number[] =>
  FACES.filter((face) => counts[face - 1] >= least);
const sumOfAll: Rule = (counts) => sum(FACES.map((face) => face * counts[face - 1]));
const sumOfFace =
  (face: number): Rule =>
  (counts) =>
    face * counts[face - 1];
const alike =
  (size: number): Rule =>
  (counts) =>
    size * Math.max(0, ...facesWith(counts, size));
const straightFrom =
  (lowest: number): Rule =>
  (counts) =>
    counts.slice(lowest - 1, lowest + 4).every((count) => count === 1) ? sumOfAll(counts) : 0;

const RULES: Readonly<Record<Box, Rule>> = {
  ones: sumOfFace(1),
  twos: sumOfFace(2),
  threes: sumOfFace(3),
  fours: sumOfFace(4),
  fives: sumOfFace(5),
  sixes: sumOfFace(6),
  pair: alike(2),
  'two-pairs': (counts) => {
    const pairs = facesWith(counts, 2);
    return pairs.length === 2 ? 2 * sum(pairs) : 0;
  },
  'three-of-a-kind': alike(3),
  'four-of-a-kind': alike(4),
  'small-straight': straightFrom(1),
  'large-straight': straightFrom(2),
  'full-house': (counts) => (counts.includes(3) && counts.includes(2) ? sumOfAll(counts) : 0),
  chance: sumOfAll,
  yatzy: (counts) => (counts.includes(5) ? 50 : 0),
};

const knownScores = BOXES.map((): readonly number[] | undefined => undefined);

/** What each of `THROWS` scores in the box. */
export const scoresIn = (box: Box): readonly number[] =>
  (knownScores[rowOf(box)] ??= THROWS.map(({ counts }) => RULES[box](counts)));

/** What five dice score in the box. */
export const scoreOf = (dice: Dice, box: Box): number => scoresIn(box)[throwOf(dice).index];

/** For each score that the box can take, 0 included and lowest first: how many of the 7776 ordered throws give it. */
export function scoreDistribution(box: Box): ReadonlyMap<number, number> {
  const throws = new Map<number, number>();
  scoresIn(box).forEach((score, index) => throws.set(score, (throws.get(score) ?? 0) + THROWS[index].ways));
  return new Map([...throws].sort(([one], [other]) => one - other));
}
