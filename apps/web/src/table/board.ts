import type { TableTraits } from '@parlor/boards/common';
import type { Game, GameTypes } from '@parlor/core';
import type { Commentary } from '@parlor/observers';
import type { Moment } from '@parlor/table/client';
import type { About, Order } from '@parlor/table/protocol';
import type { ReactNode } from 'react';

export interface Player {
  readonly name: string;
  /** A bot plays it, from the start or for a person who is away. */
  readonly bot: boolean;
  readonly away: boolean;
  /** It is played from this device. */
  readonly mine: boolean;
}

/** What a page's board gets. */
export interface Table<T extends GameTypes = GameTypes> extends Moment<T> {
  /** The table's code, for the server's routes. */
  readonly code: string;
  readonly about: About<T>;
  readonly mode: 'play' | 'watch' | 'television' | 'replay';
  readonly seats: readonly Player[];
  /** Those of the latest step. */
  readonly events: readonly T['event'][];
  /** How many steps have been taken: a key for state that belongs to one decision. */
  readonly step: number;
  /** This device has a step to take back. */
  readonly canUndo?: boolean;
  /** Answers the question. A second call for the same step does nothing. */
  play(action: T['action']): void;
  /** Answers it with a standing order. */
  order(order: Order): void;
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
