import type { Seat } from '@parlor/core';
import type { Scale, Evaluation } from '../coach.ts';
import type { Examined } from './examine.ts';
import type { Verdict } from './verdict.ts';

export interface Decision<Action> extends Verdict<Action> {
  /** How many steps were taken before it. */
  readonly step: number;
  readonly seat: Seat;
}

/** Where one seat's result came from: `start + luck + gifts − mistakes + unseen = result`. */
export interface Account {
  readonly start: number;
  /** What chance added to the value that each move had when it was made. */
  readonly luck: number;
  /** What the others' mistakes gave. */
  readonly gifts: number;
  readonly mistakes: number;
  /** Only of a score pad: what came of play that was not entered, which may be luck or skill. */
  readonly unseen?: number;
  readonly result: number;
}

export interface Review<Action> {
  /** False if any value in it is an estimate. */
  readonly exact: boolean;
  /** One a seat. */
  readonly accounts: readonly Account[];
  /** Each unforced decision, in the order of play. */
  readonly decisions: readonly Decision<Action>[];
  /** Each seat's value: at the start, and after each step. */
  readonly course: readonly (readonly number[])[];
}

function accountOf(
  seat: Seat,
  opening: Evaluation,
  steps: readonly Examined<unknown>[],
  { contested, partial }: Scale,
): Account {
  const others = opening.values.length - 1;
  const start = opening.values[seat];
  let [luck, gifts, mistakes, unseen, value] = [0, 0, 0, 0, start];
  for (const { seat: actor, verdict, left, unseen: isUnseen, after } of steps) {
    const change = after.values[seat] - value;
    // A score that another's leaving cuts short stands as it was expected.
    if (left && actor !== seat && !contested) continue;
    const cost = verdict?.cost ?? 0;
    const own = actor !== seat ? 0 : left ? -change : cost;
    const gift = actor === seat || !contested ? 0 : left ? change : cost / others;
    if (isUnseen) unseen += change + own - gift;
    else luck += change + own - gift;
    gifts += gift;
    mistakes += own;
    value = after.values[seat];
  }
  return { start, luck, gifts, mistakes, ...(partial && { unseen }), result: value };
}

/** Sums a match's examined steps up, and parts luck from skill. */
export function reviewOf<Action>(
  scale: Scale,
  opening: Evaluation,
  steps: readonly Examined<Action>[],
): Review<Action> {
  return {
    exact: opening.exact && steps.every(({ verdict, after }) => after.exact && verdict?.exact !== false),
    accounts: opening.values.map((_, seat) => accountOf(seat, opening, steps, scale)),
    decisions: steps.flatMap(({ seat, verdict }, step) => (verdict ? [{ step, seat, ...verdict }] : [])),
    course: opening.values.map((start, seat) => [start, ...steps.map(({ after }) => after.values[seat])]),
  };
}

/** The decisions that cost something, the costliest first. */
export const worstOf = <Move extends Verdict<unknown>>(decisions: readonly Move[]): Move[] =>
  decisions.filter(({ cost }) => cost > 0).sort((one, other) => other.cost - one.cost);
