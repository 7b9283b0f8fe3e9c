import { type Game, type GameTypes, Match, type MatchSetup, type Step, type Viewer } from '@parlor/core';
import type { MatchInfo, Commentary, LogLine, Update } from '@parlor/observers';
import { LOG_LENGTH } from '../protocol/messages.ts';

/** An update, with the step that brought it. The set-up's has none. */
export interface StepUpdate<T extends GameTypes = GameTypes> extends Update<T> {
  readonly step: Step<T> | undefined;
}

/** For steps that the referee has accepted before. */
export function retakeAll<T extends GameTypes>(match: Match<T>, steps: readonly Step<T>[]): void {
  for (const step of steps) {
    const refusal = match.retake(step);
    if (refusal !== undefined) throw new Error(`A step that was legal is no longer: ${refusal}`);
  }
}

export const latestUpdate = <T extends GameTypes>(match: Match<T>, viewer: Viewer): StepUpdate<T> => ({
  step: match.steps.at(-1),
  events: match.latestEvents(viewer),
  view: match.view(viewer),
});

/** The updates after `first` steps, after one more, and so on up to `last`. */
export function updatesBetween<T extends GameTypes>(
  game: Game<T>,
  { steps, ...setup }: MatchSetup<T> & { readonly steps: readonly Step<T>[] },
  viewer: Viewer,
  [first, last]: readonly [number, number],
): StepUpdate<T>[] {
  const match = new Match(game, setup);
  const unheard = Math.max(0, first - 1);
  retakeAll(match, steps.slice(0, unheard));
  const updates = first === 0 ? [latestUpdate(match, viewer)] : [];
  match.listen(() => updates.push(latestUpdate(match, viewer)));
  retakeAll(match, steps.slice(unheard, last));
  return updates;
}

/** The log's lines for one step. The rules tell of a resignation as a forfeit, in the step's first event. */
export function linesOf<T extends GameTypes>(
  commentary: Commentary<T>,
  info: MatchInfo<T>,
  { step, events }: StepUpdate<T>,
): LogLine[] {
  const lines = events.flatMap((event) => commentary.tell(event, info) ?? []);
  if (step === undefined || !('fault' in step) || !step.resigned) return lines;
  return [{ seat: step.seat, text: `${info.names[step.seat]} resigns.` }, ...lines.slice(1)];
}

/** The last lines of the log. */
export function logAfter<T extends GameTypes>(
  commentary: Commentary<T>,
  info: MatchInfo<T>,
  updates: readonly StepUpdate<T>[],
): LogLine[] {
  const log: LogLine[] = [];
  for (let index = updates.length - 1; index >= 0 && log.length < LOG_LENGTH; index--)
    log.unshift(...linesOf(commentary, info, updates[index]));
  return log.slice(-LOG_LENGTH);
}
