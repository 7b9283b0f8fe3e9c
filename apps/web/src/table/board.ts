import type { TableTraits } from '@parlor/boards/common';
import type { Game, GameTypes, Outcome, Seat, Viewer } from '@parlor/core';
import type { Commentary, Feed, LogLine, MatchInfo } from '@parlor/observers';
import type { About, Command, HeldSeat, LabelledChoice, Order } from '@parlor/table/protocol';
import type { ReactNode } from 'react';

export interface Player {
  readonly name: string;
  /** A bot plays it, from the start or for a person who is away. */
  readonly bot: boolean;
  readonly away: boolean;
  /** It is played from this device. */
  readonly mine: boolean;
}

/** A person at this device is to decide. */
export interface Question<T extends GameTypes> {
  readonly seat: Seat;
  readonly choices: readonly LabelledChoice<T['action']>[];
}

/** A step that the page pauses on, so that one can follow it. The table's view is the one after it. */
export interface Showing<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly before: T['view'];
  readonly events: readonly T['event'][];
  readonly milliseconds: number;
}

/** One moment of a game, as its board gets it. */
export interface Table<T extends GameTypes = GameTypes> extends MatchInfo<T> {
  /** The table's code, for the server's routes. */
  readonly code: string;
  readonly about: About<T>;
  readonly mode: 'play' | 'watch' | 'television' | 'replay';
  readonly seats: readonly Player[];
  /** This device's seats, with their preferences and standing orders. */
  readonly held: readonly HeldSeat[];
  /** Whose secrets the view holds. */
  readonly viewer: Viewer;
  readonly view: T['view'];
  /** What a game file's `show` makes of the view. */
  readonly text: string | undefined;
  /** Those of the latest step. */
  readonly events: readonly T['event'][];
  /** How many steps have been taken: a key for state that belongs to one decision. */
  readonly step: number;
  /** Who decides next, here or elsewhere. */
  readonly actor: Seat | undefined;
  /** Undefined while others decide, a step is being shown or a secret is covered. */
  readonly question: Question<T> | undefined;
  /** The action that an open hint is on. */
  readonly suggested: T['action'] | undefined;
  readonly showing: Showing<T> | undefined;
  readonly outcome: Outcome | undefined;
  /** The latest lines, oldest first. */
  readonly log: readonly LogLine[];
  /** The steps as they are shown. It is a new one after an undo or a jump. */
  readonly feed: Feed<T>;
  /** Answers the question. A second call for the same step does nothing. */
  play(action: T['action']): void;
  /** Answers it with a standing order. */
  order(order: Order): void;
  /** For the rest, such as `cancel-order` and `prefer`. */
  send(command: Command): void;
}

export interface BoardProps<T extends GameTypes = GameTypes> {
  readonly table: Table<T>;
}

/** What a game brings to the pages. Its members are methods, so that any game's fits `BoardKind`. */
export interface BoardKind<T extends GameTypes = GameTypes> extends TableTraits<T> {
  /** Draws a `Screen`. The menu, the coach, the cover and the result are added to it. */
  Board(props: BoardProps<T>): ReactNode;
  /** With these the page replays a record. A game file's rules stay on the server. */
  readonly rules?: { readonly game: Game<T>; readonly commentary: Commentary<T> };
  /** Rows of the board's own in the table's menu. */
  Preferences?(props: BoardProps<T>): ReactNode;
  /** How to read and work this board. It stands before the rules. */
  readonly guide?: string;
}
