import type { GameTypes, Match, Seat, Step } from '@parlor/core';
import type { Coach, Evaluation } from '../coach.ts';
import type { SolverTables } from '../tables/index.ts';
import { type Verdict, verdictOn } from './verdict.ts';

/** One step of a match, as the coach sees it. */
export interface Examined<Action> {
  readonly seat: Seat;
  /** Undefined where there was no choice, and for a forfeit. */
  readonly verdict: Verdict<Action> | undefined;
  readonly after: Evaluation;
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
    const [first, second] = match.choices();
    const unforced = second !== undefined || first.range?.[0] !== first.range?.[1];
    const judge = (action: T['action']): Verdict<T['action']> =>
      verdictOn(action, coach.advise({ terms, seat, view: match.view(seat) }, tables, action), coach.scale);
    const verdict = 'action' in step && unforced ? judge(step.action) : undefined;
    match.retake(step);
    return { seat, verdict, after: coach.standing(terms, match.view('host'), tables, match.outcome) };
  });
}
