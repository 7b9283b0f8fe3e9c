import { type GameTypes, type Match, Purpose, type Seat, type Step, Stream } from '@parlor/core';
import type { Coach, Evaluation, Happening } from '../coach.ts';
import type { SolverTables } from '../tables/index.ts';
import { addedLuck } from './luck.ts';
import { type Verdict, verdictOn } from './verdict.ts';

/** One step of a match, as the coach sees it. */
export interface Examined<Action> {
  readonly seat: Seat;
  /** Undefined where there was no choice, and for a forfeit. */
  readonly verdict: Verdict<Action> | undefined;
  /** Where moves take many steps: the one that its verdict is a part of. */
  readonly move?: number;
  /** The kind of fault, if the move cost something and the coach can tell. */
  readonly slip?: string;
  /** How much better than any other the best move was. */
  readonly lead?: number;
  /** The seat resigned or forfeited. */
  readonly left: boolean;
  /** On a score pad: it is no throw that was entered in its place, so what it brings cannot be called luck. */
  readonly unseen?: boolean;
  /** What chance gave each seat. Left out, it is all that the verdict does not explain. */
  readonly luck?: readonly number[];
  readonly after: Evaluation;
}

/** Whether the actor has more than one legal action. */
export function isUnforced<T extends GameTypes>(match: Match<T>): boolean {
  if (match.game.pad?.awaitsEntry(match.view('host'))) return false;
  const [first, second] = match.choices();
  return second !== undefined || first.range?.[0] !== first.range?.[1];
}

/** Tells a seat's moves apart. Undefined if the action that it is about to take is not to be graded. */
export const moveNumber = <T extends GameTypes>(
  { moves }: Coach<T>,
  match: Match<T>,
  { seat, action }: { readonly seat: Seat; readonly action: T['action'] },
  place: number,
): number | undefined => (moves ? moves.moveOf(match.view(seat), action) : place);

/** What the coach makes of an action that the seat is about to take. */
export function judge<T extends GameTypes>(
  coach: Coach<T>,
  match: Match<T>,
  { seat, action }: { readonly seat: Seat; readonly action: T['action'] },
  tables: SolverTables,
): Pick<Examined<T['action']>, 'slip' | 'lead' | 'move'> & { readonly verdict: Verdict<T['action']> } {
  const view = match.view(seat);
  const advice = coach.advise({ terms: match.terms, seat, view }, tables, action);
  const verdict = verdictOn(action, advice, coach.scale);
  const { best, cost } = verdict;
  const slip = cost > 0 ? coach.slipOf?.(action, best.action, view) : undefined;
  const lead = best.value - (advice.options.at(1) ?? best).value;
  return { verdict, slip, lead, move: coach.moves?.moveOf(view, action) };
}

/** How much of a match is examined. */
export interface Scope {
  /** The steps before this one are only played. */
  readonly from?: number;
  /** The places of the only steps to grade. */
  readonly graded?: ReadonlySet<number>;
  /** The seats' values are found anew after every so many steps, and after the last. */
  readonly stride?: number;
}

/** Takes legal recorded steps on a match that has had none, and values them. */
export function examine<T extends GameTypes>(
  coach: Coach<T>,
  match: Match<T>,
  steps: readonly Step<T>[],
  tables: SolverTables,
  { from = 0, graded, stride = 1 }: Scope = {},
): Examined<T['action']>[] {
  const { terms, game, setup } = match;
  const standing = (): Evaluation => coach.standing(terms, match.view('host'), tables, match.outcome);
  const random = new Stream(setup.seed, Purpose.sample, 0, from);
  const earlier: T['event'][] = [];
  const luckIn = (step?: Happening<T>['step']): readonly number[] | undefined =>
    coach.luck?.(
      { terms, step, events: match.latestEvents('host'), after: match.view('host'), earlier, random },
      tables,
    );
  const take = (step: Step<T>): void => {
    for (const event of match.latestEvents('host')) earlier.push(event);
    match.retake(step);
  };
  const isGraded = (step: Extract<Step<T>, { action: unknown }>, place: number): boolean =>
    (graded?.has(place) ?? moveNumber(coach, match, step, place) !== undefined) && isUnforced(match);

  // A match keeps a step's events only if someone listens.
  if (coach.luck) match.listen(() => undefined);
  steps.slice(0, from).forEach(take);
  const dealt = from === 0 ? luckIn() : undefined;
  let after = standing();
  return steps.slice(from).map((step, index): Examined<T['action']> => {
    const { seat } = step;
    if (!('action' in step)) {
      take(step);
      return {
        seat,
        verdict: undefined,
        left: true,
        ...(game.pad && { unseen: true }),
        after: (after = standing()),
      };
    }
    const place = from + index;
    const before = match.view('host');
    const judged = isGraded(step, place) ? judge(coach, match, step, tables) : undefined;
    const exact = after.exact && judged?.verdict.exact !== false;
    const unseen = game.pad && !game.pad.isDueThrow(before, step.action);
    take(step);
    const thrown = unseen ? undefined : luckIn({ before, action: step.action, exact });
    const luck = thrown && dealt && place === 0 ? addedLuck(thrown, dealt) : thrown;
    if (place % stride === 0 || place === steps.length - 1) after = standing();
    return { seat, verdict: undefined, ...judged, left: false, ...(unseen && { unseen }), luck, after };
  });
}
