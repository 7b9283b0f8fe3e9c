import { joined, range } from '../arrays.ts';

/** Dice as values: faces from 1 to 6, in any order unless said otherwise. */
export type Dice = readonly number[];

/** Dice as counts: how many ones, twos, … sixes. */
export type Counts = readonly number[];

export const DICE_COUNT = 5;
export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];
export const ORDERED_THROWS = FACES.length ** DICE_COUNT;

export function countsOf(dice: Dice): number[] {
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

export function inRisingOrder(dice: Dice): Dice {
  for (let die = 1; die < dice.length; die++) if (dice[die - 1] > dice[die]) return dice.toSorted();
  return dice;
}

/** Every handful of that many dice, each in rising order. */
function handfuls(size: number, lowest = 1): Dice[] {
  if (size === 0) return [[]];
  return FACES.slice(lowest - 1).flatMap((face) =>
    handfuls(size - 1, face).map((rest) => joined([face], rest)),
  );
}

/** Five dice, whatever their order. */
interface Throw {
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

/** Spelled out because `**` gives floats, which are slower to index by. */
const PLACE_VALUES = [1, 6, 36, 216, 1296, 7776];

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

/** Whether all of those dice are among these. */
export function areAmong(some: Dice, dice: Dice): boolean {
  const spare = countsOf(dice);
  for (let die = 0; die < some.length; die++) if (!spare[some[die] - 1]--) return false;
  return true;
}

/** The dice less some that are among them, in rising order. */
export function without(dice: Dice, some: Dice): Dice {
  const taken = countsOf(some);
  return diceOf(countsOf(dice).map((count, place) => count - taken[place]));
}

const KEEPS = range(DICE_COUNT).flatMap((size) =>
  handfuls(size).sort((one, other) => keyOf(one) - keyOf(other)),
);
const knownKeeps = THROWS.map((): readonly Dice[] | undefined => undefined);

/** The different sets of dice that can be kept from a throw, from none up to four, each in rising order. */
export const keepsOf = (dice: Dice): readonly Dice[] =>
  (knownKeeps[throwOf(dice).index] ??= KEEPS.filter((keep) => areAmong(keep, dice)));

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
