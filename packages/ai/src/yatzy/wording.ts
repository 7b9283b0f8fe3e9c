import { hedgedPercent, percent, sum } from '@parlor/core';
import { BONUS, BOXES, boxTitle, type Dice, FACES } from '@parlor/core/yatzy';
import { TIE } from '../choosing.ts';
import type { Forecast } from './forecast.ts';
import { type BoxSet, sumsOf, UPPER_ROWS } from './open-boxes.ts';
import type { Position } from './planner.ts';
import type { Prospects } from './prospects.ts';

const titleOf = (row: number): string => boxTitle(BOXES[row]);

/** Kept dice can make a box certain. A small chance gets a decimal. */
const often = (chance: number): string =>
  chance > 1 - TIE ? percent(1) : hedgedPercent(chance, chance < 0.095 ? 1 : 0);

export const keepLabel = (keep: Dice): string =>
  keep.length === 0 ? 'throw all five again' : `keep ${keep.join(' ')}`;

export const scoreLabel = (row: number, points: number): string => `score ${points} in ${titleOf(row)}`;

export function whyKeep({ chances, meanPoints }: Forecast, rows: readonly number[]): string {
  const likeliest = rows
    .filter((row) => chances[row] > 0)
    .sort((one, other) => chances[other] - chances[one]);
  if (likeliest.length === 0) return 'the turn then ends with a 0, whatever falls';
  const [first, second] = likeliest;
  const mostly = `ends in ${titleOf(first)} ${often(chances[first])} of the time`;
  if (likeliest.length > 1) return `${mostly}, ${titleOf(second)} ${often(chances[second])}`;
  return `${mostly}; averages ${meanPoints.toFixed(1)}`;
}

const mostIn = (open: BoxSet): number => Math.max(...sumsOf(open));

/** What the points do for a bonus that is still in play. */
function bonusNews({ open, upper }: Position, row: number, points: number, mark: number): string {
  const need = mark - upper - points;
  if (need <= 0) return `earns the bonus of ${BONUS}`;
  if (need > mostIn(open ^ (1 << row))) return 'puts the bonus out of reach';
  // A box's share of the bonus mark is three of its face at 63, and two at 42.
  const lead = points - (FACES[row] * mark) / sum(FACES);
  const pace = lead === 0 ? 'on' : `${Math.abs(lead)} ${lead > 0 ? 'above' : 'below'}`;
  return `${pace} this box's share of the bonus; ${need} to go`;
}

export function whyScore(position: Position, row: number, points: number, prospects: Prospects): string {
  const { open, upper } = position;
  const mark = prospects.settings['bonus-at'];
  const bonusInPlay = upper < mark && upper + mostIn(open) >= mark;
  if (row < UPPER_ROWS && bonusInPlay) return bonusNews(position, row, points, mark);
  const price = prospects.of(open, upper) - prospects.afterFilling(open, upper, row, 0);
  return `takes ${points} now, and leaves ${price.toFixed(1)} fewer points to come`;
}
