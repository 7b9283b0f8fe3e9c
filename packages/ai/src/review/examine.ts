import type { GameTypes, Match, Seat, Step } from '@parlor/core';
import type { Coach, Evaluation } from '../coach.ts';
import type { SolverTables } from '../tables/index.ts';
import { type Verdict, verdictOn } from './verdict.ts';

/** One step of a match, as the coach sees it. */
export interface Examined<Action> {
  readonly seat: Seat;
  /** Undefined where there was no choice, and for a forfeit. */
  readonly verdict: Verdict<Action> | undefined;
  /** The kind of fault, if the move cost something and the coach can tell. */
  readonly slip?: string;
  /** How much better than any other the best move was. */
  readonly lead?: number;
  /** The seat resigned or forfeited. */
  readonly left: boolean;
  /** On a score pad: it is no throw that was entered in its place, so what it brings cannot be called luck. */
  readonly unseen?: boolean;
  readonly after: Evaluation;
}

/** Whether the actor has more than one legal action. */
export function isUnforced<T extends GameTypes>(match: Match<T>): boolean {
  if (match.game.pad?.awaitsEntry(match.view('host'))) return false;
  const [first, second] = match.choices();
  return second !== undefined || first.range?.[0] !== first.range?.[1];
}

/** What the coach makes of an action that the seat is about to take. */
export function judge<T extends GameTypes>(
  coach: Coach<T>,
  match: Match<T>,
  { seat, action }: { readonly seat: Seat; readonly action: T['action'] },
  tables: SolverTables,
): Pick<Examined<T['action']>, 'slip' | 'lead'> & { readonly verdict: Verdict<T['action']> } {
  const view = match.view(seat);
  const advice = coach.advise({ terms: match.terms, seat, view }, tables, action);
  const verdict = verdictOn(action, advice, coach.scale);
  const { best, cost } = verdict;
  const slip = cost > 0 ? coach.slipOf?.(action, best.action, view) : undefined;
  return { verdict, slip, lead: best.value - (advice.options.at(1) ?? best).value };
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
    const judged = 'action' in step && isUnforced(match) ? judge(coach, match, step, tables) : undefined;
    const { pad } = match.game;
    const unseen = pad && !('action' in step && pad.isDueThrow(match.view('host'), step.action));
    match.retake(step);
    const after = coach.standing(terms, match.view('host'), tables, match.outcome);
    return {
      seat,
      verdict: undefined,
      ...judged,
      left: !('action' in step),
      ...(unseen && { unseen }),
      after,
    };
  });
}
