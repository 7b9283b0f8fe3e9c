import type { TableTraits } from '@parlor/boards/common';
import type { GameTypes } from '@parlor/core';
import type { Moment } from '@parlor/table/client';
import type { ReactNode } from 'react';
import type { Canvas, Size } from '../canvas/index.ts';

/** The table at one moment, as a game's board is to draw it. */
export interface ShownTable<T extends GameTypes = GameTypes> extends Moment<T> {
  /** How many steps have been taken. */
  readonly steps: number;
  /** A key for state that belongs to one decision. It rises by 1 with a step, and by more with an undo. */
  readonly serial: number;
  /** Answers the question. `onRefused` hears why the action is illegal. */
  play(action: T['action'], onRefused?: (reason: string) => void): void;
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
