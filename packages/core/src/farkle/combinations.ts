import { type Combo, DICE } from './settings.ts';
import type { Dice } from './types.ts';

/** Dice that score together. */
export interface Combination {
  /** Such as "three fours". */
  readonly name: string;
  readonly points: number;
}

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];
const SINGLES = [0, 100, 0, 0, 0, 50, 0];
export const SIX_DICE_POINTS = { 'three-pairs': 1000, 'two-triples': 2000, straight: 1500 } as const;

export const areAlike = (dice: Dice): boolean => dice.every((face) => face === dice[0]);

/** "a five", "three sixes". */
export const alikeInWords = (count: number, face: number): string =>
  count === 1 ? `a ${NUMBERS[face]}` : `${NUMBERS[count]} ${NUMBERS[face]}${face === 6 ? 'es' : 's'}`;

function pointsOfAlike(count: number, face: number, combos: readonly Combo[]): number {
  const triple = face === 1 ? 1000 : 100 * face;
  if (count < 3) return count * SINGLES[face];
  if (count === 3) return triple;
  if (count === 4) return combos.includes('four-of-a-kind') ? 2 * triple : 0;
  if (count === 5) return combos.includes('five-of-a-kind') ? 3 * triple : 0;
  return 2 * triple;
}

/** Each way to read these dice, lowest first, as one combination. */
export function combinationsOf(dice: Dice, combos: readonly Combo[]): Combination[] {
  const found: Combination[] = [];
  const points = areAlike(dice) ? pointsOfAlike(dice.length, dice[0], combos) : 0;
  if (points > 0) found.push({ name: alikeInWords(dice.length, dice[0]), points });
  if (dice.length < DICE) return found;
  const [a, b, c, d, e, f] = dice;
  const add = (combo: keyof typeof SIX_DICE_POINTS, name: string): void => {
    if (combos.includes(combo)) found.push({ name, points: SIX_DICE_POINTS[combo] });
  };
  if (a === b && c === d && e === f) add('three-pairs', 'three pairs');
  if (a === c && d === f) add('two-triples', 'two triples');
  if (new Set(dice).size === DICE) add('straight', 'a straight');
  return found;
}
