import type { GameTypes, Match, Seat, Step } from '@parlor/core';
import type { Coach, Evaluation } from '../coach.ts';
import type { SolverTables } from '../tables/index.ts';
import { type Verdict, verdictOn } from './verdict.ts';

/** One step of a match, as the coach sees it. */
export interface Examined<Action> {
  readonly seat: Seat;
  /** Undefined where there was no choice, and for a forfeit. */
  readonly verdict: Verdict<Action> | undefined;
  /** The seat resigned or forfeited. */
  readonly left: boolean;
  readonly after: Evaluation;
}

/** Whether the actor has more than one legal action. */
export function isUnforced<T extends GameTypes>(match: Match<T>): boolean {
  const [first, second] = match.choices();
  return second !== undefined || first.range?.[0] !== first.range?.[1];
}

/** The coach's verdict on an action that the seat is about to take. */
export function judge<T extends GameTypes>(
  coach: Coach<T>,
  match: Match<T>,
  { seat, action }: { readonly seat: Seat; readonly action: T['action'] },
  tables: SolverTables,
): Verdict<T['action']> {
  const advice = coach.advise({ terms: match.terms, seat, view: match.view(seat) }, tables, action);
  return verdictOn(action, advice, coach.scale);
}

/** Takes legal recorded steps on the match, and values each. */
export function examine<T extends GameTypes>(
  coach: Coach<T>,
  match: Match<T>,
  steps: readonly Step<T>[],
  tables: SolverTables,
): Examined<T['action']>[] {
  const { terms } = match;
  return steps.map((step) => {
    const { seat } = step;
    const verdict = 'action' in step && isUnforced(match) ? judge(coach, match, step, tables) : undefined;
    match.retake(step);
    const after = coach.standing(terms, match.view('host'), tables, match.outcome);
    return { seat, verdict, left: !('action' in step), after };
  });
}
