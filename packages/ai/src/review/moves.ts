// Where a move takes many steps, as in Risk, it still gets one verdict.
import { bestBy, counted, type GameTypes, type Match, range, type Seat, type Step, sum } from '@parlor/core';
import type { Coach, Scale } from '../coach.ts';
import { isUnforced, moveNumber } from './examine.ts';
import { gradeOf, type Verdict } from './verdict.ts';

/** A move is graded on at least so many of its decisions, or not at all. */
const LEAST_GRADED = 4;
/** A slip that costs less than this share of the worst one is not worth a mention. */
const NOTABLE = 0.1;

/** A move in which a seat had a choice. */
export interface Move {
  readonly seat: Seat;
  /** Among the match's steps. All but the first may have been forced. */
  readonly places: readonly number[];
}

/** Takes legal recorded steps on a match that has had none. */
export function movesIn<T extends GameTypes>(
  coach: Coach<T>,
  match: Match<T>,
  steps: readonly Step<T>[],
): Move[] {
  const moves = new Map<string, { seat: Seat; places: number[] }>();
  steps.forEach((step, place) => {
    const number = 'action' in step ? moveNumber(coach, match, step, place) : undefined;
    const key = `${step.seat} ${number}`;
    if (moves.has(key)) moves.get(key)?.places.push(place);
    else if (number !== undefined && isUnforced(match)) moves.set(key, { seat: step.seat, places: [place] });
    match.retake(step);
  });
  return [...moves.values()];
}

/** At most so many of the items, evenly spread from the first to the last. */
const thinned = <Item>(items: readonly Item[], most: number): readonly Item[] =>
  items.length <= most
    ? items
    : range(most).map((index) => items[Math.round((index * (items.length - 1)) / (most - 1 || 1))]);

/** At most so many of the moves' places. Long moves lose some first, and then whole moves go. */
export function placesWithin(moves: readonly Move[], most: number): number[] {
  const countWith = (quota: number): number => sum(moves.map(({ places }) => Math.min(places.length, quota)));
  let quota = LEAST_GRADED;
  while (countWith(quota) < countWith(quota + 1) && countWith(quota + 1) <= most) quota++;
  const kept = countWith(quota) <= most ? moves : thinned(moves, Math.floor(most / quota));
  return kept.flatMap(({ places }) => thinned(places, quota));
}

/** The costliest decision of a move stands for it, and takes on what the others cost. */
export function wholeMove<Part extends Verdict<unknown>>(parts: readonly Part[], scale: Scale): Part {
  const worst = bestBy(parts, ({ cost }) => cost);
  if (parts.length === 1) return worst;
  const { played, best } = worst;
  const cost = Math.min(sum(parts.map((part) => part.cost)), Math.max(worst.cost, best.value));
  const others = parts.filter((part) => part !== worst && part.cost > NOTABLE * worst.cost).length;
  const label = played.label + (others > 0 ? `, and ${counted(others, 'lesser slip')}` : '');
  return {
    ...worst,
    played: { ...played, label, value: best.value - cost },
    cost,
    grade: gradeOf(cost, scale),
  };
}
