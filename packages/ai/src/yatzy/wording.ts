import { hedgedPercent, percent, sum } from '@parlor/core';
import { type Box, boxTitle, type Dice, FACES } from '@parlor/core/yatzy';
import { TIE } from '../choosing.ts';
import type { Forecast } from './forecast.ts';
import type { Joker } from './jokers.ts';
import { mostIn, UPPER_ROWS } from './open-boxes.ts';
import type { Position } from './planner.ts';
import type { Prospects } from './prospects.ts';

/** Kept dice can make a box certain. A small chance gets a decimal. */
const often = (chance: number): string =>
  chance > 1 - TIE ? percent(1) : hedgedPercent(chance, chance < 0.095 ? 1 : 0);

/** From this chance on, a Yahtzee bonus matters more than the second likeliest box. */
const NOTABLE_CHANCE = 0.05;

export const keepLabel = (keep: Dice): string =>
  keep.length === 0 ? 'throw all five again' : `keep ${keep.join(' ')}`;

export const scoreLabel = (box: Box, points: number, joker: Joker | undefined): string =>
  `score ${points}${joker?.bonus ? ` + ${joker.bonus}` : ''} in ${boxTitle(box)}`;

export function whyKeep(
  { chances, meanPoints, bonusChance }: Forecast,
  rows: readonly number[],
  boxes: readonly Box[],
): string {
  const titleOf = (row: number): string => boxTitle(boxes[row]);
  const likeliest = rows
    .filter((row) => chances[row] > 0)
    .sort((one, other) => chances[other] - chances[one]);
  if (likeliest.length === 0) return 'the turn then ends with a 0, whatever falls';
  const [first, second] = likeliest;
  const mostly = `ends in ${titleOf(first)} ${often(chances[first])} of the time`;
  if (bonusChance >= NOTABLE_CHANCE) return `${mostly}; Yahtzee bonus ${often(bonusChance)}`;
  if (likeliest.length > 1) return `${mostly}, ${titleOf(second)} ${often(chances[second])}`;
  return `${mostly}; averages ${meanPoints.toFixed(1)}`;
}

/** What the points do for a bonus that is still in play. */
function bonusNews(
  { open, upper }: Position,
  row: number,
  points: number,
  { settings, kind }: Prospects,
): string {
  const mark = settings['bonus-at'];
  const need = mark - upper - points;
  if (need <= 0) return `earns the bonus of ${kind.bonus}`;
  if (need > mostIn(open ^ (1 << row))) return 'puts the bonus out of reach';
  // A box's share of the bonus mark is three of its face at 63, and two at 42.
  const lead = points - Math.round((FACES[row] * mark) / sum(FACES));
  const pace = lead === 0 ? 'on' : `${Math.abs(lead)} ${lead > 0 ? 'above' : 'below'}`;
  return `${pace} this box's share of the bonus; ${need} to go`;
}

export function whyScore(
  position: Position,
  row: number,
  points: number,
  prospects: Prospects,
  joker: Joker | undefined,
): string {
  const { open, upper } = position;
  if (joker?.rows.length === 1 && row < UPPER_ROWS && points > 0)
    return 'a joker must go in the upper box of its face';
  const mark = prospects.settings['bonus-at'];
  const bonusInPlay = upper < mark && upper + mostIn(open) >= mark;
  if (row < UPPER_ROWS && bonusInPlay) return bonusNews(position, row, points, prospects);
  const price =
    prospects.of(open, upper) - prospects.afterFilling(open, upper, row, row < UPPER_ROWS ? 0 : points);
  const takes = joker ? `a joker: takes ${points + joker.bonus}` : `takes ${points} now`;
  // A Yahtzee makes later ones worth a bonus, which can outweigh the loss of the box.
  return `${takes}, and leaves ${Math.abs(price).toFixed(1)} ${price < 0 ? 'more' : 'fewer'} points to come`;
}

/** Of the move with the best chance to win, where another would score more. */
export const whyForgo = (points: number, chance: number): string =>
  `it gives up ${points.toFixed(1)} points on average, ${chance < 0.5 ? 'for a gamble that you need' : 'to make the win surer'}`;
