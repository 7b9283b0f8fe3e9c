import type { TableTraits } from '@parlor/boards/common';
import type { Choice, GameTypes, Outcome, Seat, Viewer } from '@parlor/core';
import type { MatchInfo, Feed, LogLine } from '@parlor/observers';
import type { ReactNode } from 'react';
import type { Canvas, Size } from '../canvas/index.ts';

/** A person is to decide. */
export interface Question<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly choices: readonly Choice<T['action']>[];
}

/** A step that play pauses on, so that one can follow it. */
export interface Showing<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly before: T['view'];
  readonly events: readonly T['event'][];
  readonly milliseconds: number;
}

/** Answers for a person, as a blitz does. Undefined leaves the decision to him. */
export type StandingOrder<T extends GameTypes = GameTypes> = (
  view: T['view'],
  seat: Seat,
) => T['action'] | undefined;

/** One moment of a match, as a game's screen gets it. */
export interface Table<T extends GameTypes = GameTypes> extends MatchInfo<T> {
  /** The only person; of several, the one who has uncovered his secret; else the public. */
  readonly viewer: Viewer;
  readonly view: T['view'];
  /** How many steps have been taken: a key for state that belongs to one decision. */
  readonly steps: number;
  /** Who decides next, person or bot. */
  readonly actor: Seat | undefined;
  /** Undefined while bots move, a step is being shown or a secret is covered. */
  readonly question: Question<T> | undefined;
  /** The action that an open hint is on. */
  readonly suggested?: T['action'];
  readonly showing: Showing<T> | undefined;
  readonly outcome: Outcome | undefined;
  /** The latest lines, oldest first. */
  readonly log: readonly LogLine[];
  /** Stays the same object through a match, as do the functions below; in a replay each step has its own. */
  readonly feed: Feed<T>;
  /** With every seat's secrets, for a table that has chosen to play openly. */
  readonly openFeed: Feed<T>;
  /** Answers the question, or returns why the action is illegal. `onPlayed` is not called if the tutor stops it. */
  play(action: T['action'], onPlayed?: () => void): string | undefined;
  /** See `useStandingOrder` and `useHold`. */
  setStandingOrder(order: StandingOrder<T> | undefined): void;
  hold(): () => void;
}

export interface TableProps<T extends GameTypes = GameTypes> {
  readonly table: Table<T>;
}

/** What a game brings to the app. */
export interface TableKind<T extends GameTypes = GameTypes> extends TableTraits<T> {
  /** Draws a `Screen`. Leaving, the pace, the rules, the cover and the result are added to it. */
  Board(props: TableProps<T>): ReactNode;
  /** How to read and work this table. `?` shows it before the rules. */
  readonly guide?: string;
  /** A hook that gives the painter of a map's picture, for the set-up form. */
  usePreview?(board: T['board'] | undefined, size: Size): (canvas: Canvas) => void;
}
