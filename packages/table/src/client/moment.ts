import type { GameTypes, Order, Outcome, Seat, Viewer } from '@parlor/core';
import type { Feed, LogLine, MatchInfo } from '@parlor/observers';
import type { Command, HeldSeat, LabelledChoice } from '../protocol/index.ts';

/** A person at this device is to decide. */
export interface Question<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly choices: readonly LabelledChoice<T['action']>[];
}

/** A step that play pauses on, so that one can follow it. The table's view is the one after it. */
export interface Showing<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly before: T['view'];
  readonly events: readonly T['event'][];
  readonly milliseconds: number;
}

/** One moment of a game, as a board gets it in the terminal and in a browser. */
export interface Moment<T extends GameTypes = GameTypes> extends MatchInfo<T> {
  /** The only person at this device; of several, the one who has uncovered his secret; else the public. */
  readonly viewer: Viewer;
  readonly view: T['view'];
  /** What a game file's `show` makes of the view. */
  readonly text?: string;
  /** Who decides next, person or bot, here or elsewhere. */
  readonly actor: Seat | undefined;
  /** Undefined while others decide, a step is being shown or a secret is covered. */
  readonly question: Question<T> | undefined;
  /** The action that an open hint is on. */
  readonly suggested?: T['action'];
  /** The plan that it begins. */
  readonly plan?: Order;
  readonly showing: Showing<T> | undefined;
  readonly outcome: Outcome | undefined;
  /** The latest lines, oldest first. */
  readonly log: readonly LogLine[];
  /** The same object from step to step. An undo or a jump in a replay brings another. */
  readonly feed: Feed<T>;
  /** This device's seats, with their preferences and standing orders. */
  readonly held: readonly HeldSeat[];
  /** For all but moves, such as `cancel-order` and `prefer`. */
  send(command: Command): void;
}
