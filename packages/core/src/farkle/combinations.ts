import { AS_COMBOS, type Combo, DICE, type FarkleSettings, type Worth } from './settings.ts';
import type { Dice } from './types.ts';

/** Dice that score together. */
export interface Combination {
  /** Such as "three fours". */
  readonly name: string;
  readonly points: number;
}

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];
const SINGLES = [0, 100, 0, 0, 0, 50, 0];
/** What a combination is worth when only `combos` names it. */
const USUAL_WORTH: Readonly<Record<Combo, Worth>> = {
  'three-pairs': 1000,
  'two-triples': 2000,
  straight: 1500,
  'four-of-a-kind': '2x',
  'five-of-a-kind': '3x',
  'six-of-a-kind': 'win',
};
const FROM_FOUR_ALIKE = ['four-of-a-kind', 'five-of-a-kind', 'six-of-a-kind'] as const;

/** 0 for a combination that is not in play. */
export function worthOf(combo: Combo, settings: FarkleSettings): Worth {
  const named = settings[combo];
  if (named !== AS_COMBOS) return named;
  return settings.combos.includes(combo) ? USUAL_WORTH[combo] : 0;
}

export const areAlike = (dice: Dice): boolean => dice.every((face) => face === dice[0]);

/** "a five", "three sixes". */
export const alikeInWords = (count: number, face: number): string =>
  count === 1 ? `a ${NUMBERS[face]}` : `${NUMBERS[count]} ${NUMBERS[face]}${face === 6 ? 'es' : 's'}`;

function pointsOfAlike(count: number, face: number, settings: FarkleSettings): number {
  const singly = count * SINGLES[face];
  if (count < 3) return singly;
  const triple = face === 1 ? settings['three-ones'] : 100 * face;
  const worth = count === 3 ? triple : worthOf(FROM_FOUR_ALIKE[count - 4], settings);
  const named = typeof worth === 'number' ? worth : worth === 'win' ? 0 : parseInt(worth) * triple;
  return Math.max(singly, named, count === DICE ? 2 * triple : 0);
}

/** Each way to read these dice, lowest first, as one combination. */
export function combinationsOf(dice: Dice, settings: FarkleSettings): Combination[] {
  const found: Combination[] = [];
  const points = areAlike(dice) ? pointsOfAlike(dice.length, dice[0], settings) : 0;
  if (points > 0) found.push({ name: alikeInWords(dice.length, dice[0]), points });
  if (dice.length < DICE) return found;
  const [a, b, c, d, e, f] = dice;
  const add = (combo: Combo, name: string): void => {
    const worth = worthOf(combo, settings);
    if (typeof worth === 'number' && worth > 0) found.push({ name, points: worth });
  };
  if (a === b && c === d && e === f) add('three-pairs', 'three pairs');
  if (a === c && d === f) add('two-triples', 'two triples');
  if (new Set(dice).size === DICE) add('straight', 'a straight');
  return found;
}
