import { range } from '../arrays.ts';

/** Dice as values: faces from 1 to 6, in any order unless said otherwise. */
export type Dice = readonly number[];

/** Dice as counts: how many ones, twos, … sixes. */
export type Counts = readonly number[];

export const DICE_COUNT = 5;
export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];
export const ORDERED_THROWS = FACES.length ** DICE_COUNT;

export function countsOf(dice: Dice): Counts {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let die = 0; die < dice.length; die++) counts[dice[die] - 1]++;
  return counts;
}

/** In rising order. */
export function diceOf(counts: Counts): Dice {
  const dice: number[] = [];
  for (let face = 1; face <= counts.length; face++) {
    for (let die = 0; die < counts[face - 1]; die++) dice.push(face);
  }
  return dice;
}

export const inRisingOrder = (dice: Dice): Dice =>
  dice.every((face, die) => die === 0 || dice[die - 1] <= face) ? dice : dice.toSorted();

/** Every handful of that many dice, each in rising order. */
function handfuls(size: number, lowest = 1): Dice[] {
  if (size === 0) return [[]];
  return FACES.slice(lowest - 1).flatMap((face) => handfuls(size - 1, face).map((rest) => [face, ...rest]));
}

/** Five dice, whatever their order. */
export interface Throw {
  /** Its place in `THROWS`. */
  readonly index: number;
  /** In rising order. */
  readonly dice: Dice;
  readonly counts: Counts;
  /** How many of the 7776 ordered throws show these dice. */
  readonly ways: number;
}

const factorial = (count: number): number => range(count).reduce((product, less) => product * (less + 1), 1);

/** The 252 different throws, from 1 1 1 1 1 to 6 6 6 6 6. */
export const THROWS: readonly Throw[] = handfuls(DICE_COUNT).map((dice, index) => {
  const counts = countsOf(dice);
  const ways = counts.reduce((orders, count) => orders / factorial(count), factorial(DICE_COUNT));
  return { index, dice, counts, ways };
});

const PLACE_VALUES = FACES.map((face) => (DICE_COUNT + 1) ** (face - 1));

/** One number for up to five dice, whatever their order: their counts as the digits of base six. */
export function keyOf(dice: Dice): number {
  let key = 0;
  for (let die = 0; die < dice.length; die++) key += PLACE_VALUES[dice[die] - 1];
  return key;
}

const INDEX_BY_KEY = new Uint8Array(keyOf([6, 6, 6, 6, 6]) + 1);
for (const { dice, index } of THROWS) INDEX_BY_KEY[keyOf(dice)] = index;

/** The throw with that key. Keys add up, so kept and thrown dice need not be joined first. */
export const throwWith = (key: number): Throw => THROWS[INDEX_BY_KEY[key]];

/** The throw that five dice show. */
export const throwOf = (dice: Dice): Throw => throwWith(keyOf(dice));

/** The chance that two throws in a row show the same dice. */
export const chanceOfEqualThrows = (): number =>
  THROWS.reduce((pairs, { ways }) => pairs + ways ** 2, 0) / ORDERED_THROWS ** 2;

/** The different sets of dice that can be kept from a throw, from none up to four, each in rising order. */
export function keepsOf(dice: Dice): Dice[] {
  return countsOf(dice)
    .reduce<Counts[]>(
      (keeps, count) => keeps.flatMap((keep) => range(count + 1).map((kept) => [...keep, kept])),
      [[]],
    )
    .map(diceOf)
    .filter((keep) => keep.length < DICE_COUNT)
    .sort((one, other) => one.length - other.length || keyOf(one) - keyOf(other));
}

export interface Distance {
  /** The fewest dice that must change. */
  readonly distance: number;
  /** The dice that need not, in rising order. */
  readonly keep: Dice;
}

/** How far five dice are from five others. */
export function distanceTo(dice: Dice, target: Dice): Distance {
  const wanted = countsOf(target);
  const keep = diceOf(countsOf(dice).map((count, place) => Math.min(count, wanted[place])));
  return { distance: DICE_COUNT - keep.length, keep };
}
