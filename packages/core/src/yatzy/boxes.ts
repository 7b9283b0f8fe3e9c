import { sum } from '../arrays.ts';
import { capitalised } from '../words.ts';
import { type Counts, type Dice, FACES, throwOf, THROWS } from './dice.ts';
import type { YatzySettings } from './settings.ts';

/** The boxes that count towards the bonus. They head both sheets. */
export const UPPER_BOXES = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'] as const;

/** The boxes of either sheet. */
export const BOX_NAMES = [
  ...UPPER_BOXES,
  'pair',
  'two-pairs',
  'three-of-a-kind',
  'four-of-a-kind',
  'small-straight',
  'large-straight',
  'full-house',
  'chance',
  'yatzy',
  'yahtzee',
] as const;
export type Box = (typeof BOX_NAMES)[number];

/** The face that an upper box counts; undefined for a lower box. */
export function faceOf(box: Box): number | undefined {
  for (let row = 0; row < UPPER_BOXES.length; row++) if (UPPER_BOXES[row] === box) return row + 1;
  return undefined;
}

/** "Three of a kind". */
export const boxTitle = (box: Box): string => capitalised(box.replaceAll('-', ' '));

type Rule = (counts: Counts) => number;
type Pattern = (counts: Counts) => boolean;

const facesWith = (counts: Counts, least: number): number[] =>
  FACES.filter((face) => counts[face - 1] >= least);

const anyDice: Pattern = () => true;
const alike =
  (size: number): Pattern =>
  (counts) =>
    facesWith(counts, size).length > 0;
const fullHouse: Pattern = (counts) => counts.includes(3) && counts.includes(2);
const run =
  (length: number, ...lowest: number[]): Pattern =>
  (counts) =>
    lowest.some((face) => counts.slice(face - 1, face - 1 + length).every((count) => count > 0));

const sumOfAll: Rule = (counts) => sum(FACES.map((face) => face * counts[face - 1]));
const sumOfAlike =
  (size: number): Rule =>
  (counts) =>
    size * Math.max(0, ...facesWith(counts, size));
const sumOfPairs: Rule = (counts) => 2 * sum(facesWith(counts, 2));

/** A box, the dice that fit it, and what they score there. A joker fits every lower box. */
type Line = readonly [box: Box, fits: Pattern, points: Rule | number];

const UPPER_LINES = UPPER_BOXES.map((box, row): Line => [box, anyDice, (counts) => (row + 1) * counts[row]]);

const pointsOf = ([, , points]: Line, counts: Counts): number =>
  typeof points === 'number' ? points : points(counts);

/** One of the printed score sheets. */
export class SheetKind {
  /** From the top of the sheet to the bottom. */
  readonly boxes: readonly Box[];
  readonly lowerBoxes: readonly Box[];
  private readonly lines: readonly Line[];
  private readonly knownScores: (readonly number[] | undefined)[];

  constructor(
    /** The box for five alike, which gives the game its name. */
    readonly name: YatzySettings['sheet'],
    /** What reaching the mark in the upper boxes earns. */
    readonly bonus: number,
    lowerLines: readonly Line[],
  ) {
    this.lines = [...UPPER_LINES, ...lowerLines];
    this.boxes = this.lines.map(([box]) => box);
    this.lowerBoxes = lowerLines.map(([box]) => box);
    this.knownScores = this.lines.map(() => undefined);
  }

  get title(): string {
    return boxTitle(this.name);
  }

  /** Its place in `boxes`. Hot paths index by this, since a record read under fifteen keys is slower. */
  rowOf(box: Box): number {
    const { boxes } = this;
    for (let row = 0; row < boxes.length; row++) if (boxes[row] === box) return row;
    throw new RangeError(`The ${this.title} sheet has no box "${box}".`);
  }

  /** What each of `THROWS` scores in the box, unless it is a joker. */
  scoresIn(box: Box): readonly number[] {
    const row = this.rowOf(box);
    return (this.knownScores[row] ??= scoresOf(this.lines[row]));
  }

  /** What five dice score in the box, unless they are a joker. */
  scoreOf(dice: Dice, box: Box): number {
    return this.scoresIn(box)[throwOf(dice).index];
  }

  /** What the dice score in the box if they count as fitting it. */
  jokerScoreOf(dice: Dice, box: Box): number {
    return pointsOf(this.lines[this.rowOf(box)], throwOf(dice).counts);
  }

  /** For each score that the box can take, 0 included and lowest first: how many of the 7776 ordered throws give it. */
  scoreDistribution(box: Box): ReadonlyMap<number, number> {
    const throws = new Map<number, number>();
    this.scoresIn(box).forEach((score, index) =>
      throws.set(score, (throws.get(score) ?? 0) + THROWS[index].ways),
    );
    return new Map([...throws].sort(([one], [other]) => one - other));
  }
}

function scoresOf(line: Line): number[] {
  const [, fits] = line;
  return THROWS.map(({ counts }) => (fits(counts) ? pointsOf(line, counts) : 0));
}

export const FIVE_ALIKE_POINTS = 50;

export const YATZY_SHEET = new SheetKind('yatzy', 50, [
  ['pair', alike(2), sumOfAlike(2)],
  ['two-pairs', (counts) => facesWith(counts, 2).length === 2, sumOfPairs],
  ['three-of-a-kind', alike(3), sumOfAlike(3)],
  ['four-of-a-kind', alike(4), sumOfAlike(4)],
  ['small-straight', run(5, 1), 15],
  ['large-straight', run(5, 2), 20],
  ['full-house', fullHouse, sumOfAll],
  ['chance', anyDice, sumOfAll],
  ['yatzy', alike(5), FIVE_ALIKE_POINTS],
]);

export const YAHTZEE_SHEET = new SheetKind('yahtzee', 35, [
  ['three-of-a-kind', alike(3), sumOfAll],
  ['four-of-a-kind', alike(4), sumOfAll],
  ['full-house', fullHouse, 25],
  ['small-straight', run(4, 1, 2, 3), 30],
  ['large-straight', run(5, 1, 2), 40],
  ['yahtzee', alike(5), FIVE_ALIKE_POINTS],
  ['chance', anyDice, sumOfAll],
]);

export const sheetKindOf = ({ sheet }: Pick<YatzySettings, 'sheet'>): SheetKind =>
  sheet === 'yahtzee' ? YAHTZEE_SHEET : YATZY_SHEET;
