import { range, type Seat } from '@parlor/core';
import type { Scale, Evaluation } from '../coach.ts';
import type { Examined } from './examine.ts';
import { wholeMove } from './moves.ts';
import type { Verdict } from './verdict.ts';

/** Exact values still carry a solver's rounding. */
const ROUNDING = 1e-6;

export interface Decision<Action> extends Verdict<Action> {
  /** How many steps were taken before it or, in a move of many steps, before the costliest. */
  readonly step: number;
  readonly seat: Seat;
}

/** Where one seat's result came from: `start + luck + gifts − mistakes + unexplained + unseen = result`. */
export interface Account {
  readonly start: number;
  /** What the dice and cards gave, beyond what they give on average. */
  readonly luck: number;
  /** What the others' mistakes gave. */
  readonly gifts: number;
  readonly mistakes: number;
  /** What the estimates leave over and, in Mia, what was won and lost by guessing. */
  readonly unexplained: number;
  /** Only of a score pad: what came of play that was not entered, which may be luck or skill. */
  readonly unseen?: number;
  readonly result: number;
}

export interface Review<Action> {
  /** False if any value in it is an estimate. */
  readonly exact: boolean;
  /** One a seat. */
  readonly accounts: readonly Account[];
  /** Each move in which there was a choice, in the order of play. */
  readonly decisions: readonly Decision<Action>[];
  /** The game was too long for all its decisions to be graded. */
  readonly sampled?: true;
  /** Each seat's value: at the start, and after each step. */
  readonly course: readonly (readonly number[])[];
}

function decisionsIn<Action>(steps: readonly Examined<Action>[], scale: Scale): Decision<Action>[] {
  const moves = new Map<string, Decision<Action>[]>();
  steps.forEach(({ seat, verdict, move }, step) => {
    const key = `${seat} ${move ?? step}`;
    if (verdict) moves.set(key, [...(moves.get(key) ?? []), { step, seat, ...verdict }]);
  });
  return Array.from(moves.values(), (parts) => wholeMove(parts, scale)).sort(
    (one, other) => one.step - other.step,
  );
}

/** The seat's share of what the actor throws away. Those who stay at nothing are out of the game, and get none. */
function shareOf(seat: Seat, actor: Seat, before: readonly number[], after: readonly number[]): number {
  const others = range(before.length).filter((other) => other !== actor);
  const stillIn = others.filter((other) => before[other] !== 0 || after[other] !== 0);
  const heirs = stillIn.length > 0 ? stillIn : others;
  return heirs.includes(seat) ? 1 / heirs.length : 0;
}

function accountOf(
  seat: Seat,
  opening: Evaluation,
  steps: readonly Examined<unknown>[],
  costs: ReadonlyMap<number, number>,
  { contested, partial }: Scale,
): Account {
  const start = opening.values[seat];
  let [luck, gifts, mistakes, unexplained, unseen, before] = [0, 0, 0, 0, 0, opening.values];
  for (const [place, step] of steps.entries()) {
    const { seat: actor, left, after } = step;
    // A score that another's leaving cuts short stands as it was expected.
    if (left && actor !== seat && !contested) continue;
    const change = after.values[seat] - before[seat];
    const cost = costs.get(place) ?? 0;
    const own = actor !== seat ? 0 : left ? -change : cost;
    const share = cost === 0 ? 0 : shareOf(seat, actor, before, after.values);
    const gift = actor === seat || !contested ? 0 : left ? change : cost * share;
    const rest = change + own - gift;
    if (step.unseen) unseen += rest;
    else {
      const drawn = step.luck?.[seat] ?? rest;
      luck += drawn;
      unexplained += rest - drawn;
    }
    gifts += gift;
    mistakes += own;
    before = after.values;
  }
  if (Math.abs(unexplained) < ROUNDING) unexplained = 0;
  return { start, luck, gifts, mistakes, unexplained, ...(partial && { unseen }), result: before[seat] };
}

/** Sums a match's examined steps up, and parts luck from skill. */
export function reviewOf<Action>(
  scale: Scale,
  opening: Evaluation,
  steps: readonly Examined<Action>[],
): Review<Action> {
  const decisions = decisionsIn(steps, scale);
  const costs = new Map(decisions.map(({ step, cost }) => [step, cost]));
  return {
    exact: opening.exact && steps.every(({ verdict, after }) => after.exact && verdict?.exact !== false),
    accounts: opening.values.map((_, seat) => accountOf(seat, opening, steps, costs, scale)),
    decisions,
    course: opening.values.map((start, seat) => [start, ...steps.map(({ after }) => after.values[seat])]),
  };
}

/** The decisions that cost something, the costliest first. */
export const worstOf = <Move extends Verdict<unknown>>(decisions: readonly Move[]): Move[] =>
  decisions.filter(({ cost }) => cost > 0).sort((one, other) => other.cost - one.cost);
