import { type Game, type GameTypes, Match, type MatchSetup, type Step, type Viewer } from '@parlor/core';
import { type Feed, feedOf, type Update } from '@parlor/observers';
import { concat, defer } from 'rxjs';

/** How many earlier steps the panels are told of, at a resume and in a replay. */
export const LOOKBACK = 2000;

/** For steps that the referee has accepted before. */
export function retakeAll<T extends GameTypes>(match: Match<T>, steps: readonly Step<T>[]): void {
  for (const step of steps) {
    const refusal = match.retake(step);
    if (refusal !== undefined) throw new Error(`A step that was legal is no longer: ${refusal}`);
  }
}

/** The updates after `first` steps, after one more, and so on up to `last`. That after 0 steps is the set-up's. */
export function updatesBetween<T extends GameTypes>(
  game: Game<T>,
  { steps, ...setup }: MatchSetup<T> & { readonly steps: readonly Step<T>[] },
  viewer: Viewer,
  [first, last]: readonly [number, number],
): Update<T>[] {
  const match = new Match(game, setup);
  const unheard = Math.max(0, first - 1);
  retakeAll(match, steps.slice(0, unheard));
  const updates: Update<T>[] = [];
  feedOf(match, viewer).updates.subscribe((update) => updates.push(update));
  retakeAll(match, steps.slice(unheard, last));
  return updates.slice(first - unheard);
}

/** The feed of a match that is taken up again: until its next step, a new panel first hears what went before. */
export function feedWithPast<T extends GameTypes>(match: Match<T>, viewer: Viewer): Feed<T> {
  const feed = feedOf(match, viewer);
  const taken = match.steps.length;
  if (taken === 0) return feed;
  let past: Update<T>[] | undefined;
  const updates = defer(() => {
    if (match.steps.length > taken) return feed.updates;
    const played = { ...match.setup, steps: match.steps };
    past ??= updatesBetween(match.game, played, viewer, [Math.max(0, taken - LOOKBACK), taken - 1]);
    return concat(past, feed.updates);
  });
  return { ...feed, updates };
}
