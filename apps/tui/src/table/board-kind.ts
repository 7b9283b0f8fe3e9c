import type { TableTraits } from '@parlor/boards/common';
import type { GameTypes, Outcome, Seat, Viewer } from '@parlor/core';
import type { Feed, LogLine, MatchInfo } from '@parlor/observers';
import type { Command, HeldSeat, LabelledChoice } from '@parlor/table/protocol';
import type { ReactNode } from 'react';
import type { Canvas, Size } from '../canvas/index.ts';

/** A person at this keyboard is to decide. */
export interface Question<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly choices: readonly LabelledChoice<T['action']>[];
}

/** A step that play pauses on, so that one can follow it. */
export interface Showing<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly before: T['view'];
  readonly events: readonly T['event'][];
  readonly milliseconds: number;
}

/** The table at one moment, as a game's board is to draw it. */
export interface ShownTable<T extends GameTypes = GameTypes> extends MatchInfo<T> {
  /** The only person at this keyboard; of several, the one who has uncovered his secret; else the public. */
  readonly viewer: Viewer;
  readonly view: T['view'];
  /** What a game file's `show` makes of the view. */
  readonly text?: string;
  /** How many steps have been taken. */
  readonly steps: number;
  /** A key for state that belongs to one decision. It rises by 1 with a step, and by more with an undo. */
  readonly serial: number;
  /** Who decides next, person or bot. */
  readonly actor: Seat | undefined;
  /** Undefined while others move, a step is being shown or a secret is covered. */
  readonly question: Question<T> | undefined;
  /** The action that an open hint is on. */
  readonly suggested?: T['action'];
  readonly showing: Showing<T> | undefined;
  readonly outcome: Outcome | undefined;
  /** The latest lines, oldest first. */
  readonly log: readonly LogLine[];
  /** The same object from step to step. An undo brings another, and in a replay each step has its own. */
  readonly feed: Feed<T>;
  /** The seats of the people at this keyboard. */
  readonly held: readonly HeldSeat[];
  /** Answers the question. `onRefused` hears why the action is illegal. */
  play(action: T['action'], onRefused?: (reason: string) => void): void;
  send(command: Command): void;
  /** Lays every seat's cards open, where that is this keyboard's to do. `onDone` is not called if the player cancels. */
  openCards(open: boolean, onDone: () => void): void;
  /** Stops the bots of a table that is not served, until the result is called. See `useHold`. */
  hold(): () => void;
}

export interface BoardProps<T extends GameTypes = GameTypes> {
  readonly table: ShownTable<T>;
}

/** What a game brings to the app. */
export interface BoardKind<T extends GameTypes = GameTypes> extends TableTraits<T> {
  /** Draws a `Screen`. Leaving, the pace, the rules, the cover and the result are added to it. */
  Board(props: BoardProps<T>): ReactNode;
  /** How to read and work this board. `?` shows it before the rules. */
  readonly guide?: string;
  /** A hook that gives the painter of a map's picture, for the set-up form. */
  usePreview?(board: T['board'] | undefined, size: Size): (canvas: Canvas) => void;
}
