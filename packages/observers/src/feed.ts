import type { GameTypes, Match, Terms, Viewer } from '@parlor/core';
import { Observable } from 'rxjs';

/** What one step did, and how things stand after it. */
export interface Update<T extends GameTypes = GameTypes> {
  readonly events: readonly T['event'][];
  readonly view: T['view'];
}

/** What stays the same through a match. */
export interface MatchInfo<T extends GameTypes = GameTypes> {
  /** One a seat. */
  readonly names: readonly string[];
  readonly terms: Terms<T>;
}

/** A match as one viewer follows it. Every panel is made from one of these. */
export interface Feed<T extends GameTypes = GameTypes> extends MatchInfo<T> {
  /** Gives the present state at once, then an update a step, and completes when the match ends. */
  readonly updates: Observable<Update<T>>;
}

export function feedOf<T extends GameTypes>(match: Match<T>, viewer: Viewer): Feed<T> {
  return {
    names: match.setup.seats.map(({ name }) => name),
    terms: match.terms,
    updates: new Observable((subscriber) => {
      const publish = (): void => {
        subscriber.next({ events: match.latestEvents(viewer), view: match.view(viewer) });
        if (match.actor === undefined) subscriber.complete();
      };
      publish();
      return match.listen(publish);
    }),
  };
}
