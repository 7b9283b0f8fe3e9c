import type { GameTypes, Seat } from '@parlor/core';
import { concatMap, map, type Observable } from 'rxjs';
import type { MatchInfo, Feed } from './feed.ts';

export interface LogLine {
  /** Whom it is about, for its colour. */
  readonly seat?: Seat;
  readonly text: string;
}

/** Things that are counted over all stored games, for the administrator. */
export interface Counting<T extends GameTypes = GameTypes> {
  readonly title: string;
  /** All that `nameOf` gives. They are stored, so none may change. */
  readonly names: readonly string[];
  nameOf(event: T['event']): string | undefined;
}

/** One game put into words. */
export interface Commentary<T extends GameTypes = GameTypes> {
  /** The log's line for an event; undefined for one that is not worth a line. */
  tell(event: T['event'], cast: MatchInfo<T>): LogLine | undefined;
  /** The plain lines of `--watch`, where those are not simply the log. */
  watch?(feed: Feed<T>): Observable<string>;
  readonly countings?: readonly Counting<T>[];
}

export function logOf<T extends GameTypes>({ tell }: Commentary<T>, feed: Feed<T>): Observable<LogLine> {
  return feed.updates.pipe(concatMap(({ events }) => events.flatMap((event) => tell(event, feed) ?? [])));
}

/** A match as plain lines of text. */
export function watchLines<T extends GameTypes>(
  commentary: Commentary<T>,
  feed: Feed<T>,
): Observable<string> {
  return commentary.watch?.(feed) ?? logOf(commentary, feed).pipe(map(({ text }) => text));
}
