import * as z from 'zod';

/** What two dice can show, read with the higher face first, from the lowest value to the highest. */
// prettier-ignore
export const VALUES = [
  '31', '32', '41', '42', '43', '51', '52', '53', '54', '61', '62', '63', '64', '65',
  '11', '22', '33', '44', '55', '66', '21',
] as const;

export type Value = (typeof VALUES)[number];

export const valueSchema = z.enum(VALUES);

export const MIA = '21' satisfies Value;

const RANKS = new Map<string, number>(VALUES.map((value, rank) => [value, rank]));

/** A value's place in `VALUES`. Null, for no announcement yet, is below them all. */
export const rankOf = (value: Value | null): number => (value === null ? -1 : (RANKS.get(value) ?? -1));

export const isHigher = (value: Value, than: Value | null): boolean => rankOf(value) > rankOf(than);

const FACES = [1, 2, 3, 4, 5, 6];
const BY_FACES = FACES.map((one) =>
  FACES.map((other) => VALUES[RANKS.get(`${Math.max(one, other)}${Math.min(one, other)}`) ?? -1]),
);

/** The value of two faces from 1 to 6, in either order. */
export const valueOfDice = (one: number, other: number): Value => BY_FACES[one - 1][other - 1];

export const diceOf = (value: Value): readonly [high: number, low: number] => [
  Number(value[0]),
  Number(value[1]),
];

const ROLLS = BY_FACES.flat();
const CHANCES = VALUES.map((value) => ROLLS.filter((roll) => !isHigher(value, roll)).length / ROLLS.length);

/** The chance that a roll is this value or a higher one. */
export const chanceOfAtLeast = (value: Value): number => CHANCES[rankOf(value)];

/** The lowest value that beats an announcement. Mia never has to be beaten, since it ends the round. */
export const lowestAbove = (standing: Value | null): Value => VALUES[rankOf(standing) + 1];

/** The roll itself if it beats the standing announcement, else the smallest lie. */
export const truthOrSmallestLie = (roll: Value, standing: Value | null): Value =>
  isHigher(roll, standing) ? roll : lowestAbove(standing);

/** As players say it. */
export const spoken = (value: Value): string => (value === MIA ? 'Mia' : value);
