import type { GameTypes, Outcome } from '@parlor/core';

/** What a game played alone is judged by, and what is kept of each game. */
export interface Solitaire<T extends GameTypes = GameTypes> {
  /** Such as "final score". */
  readonly measure: string;
  /** The column that holds the measure. */
  readonly measured: string;
  /** The least and the most that the measure can be. */
  bounds(opening: T['view'], settings: T['settings']): readonly [least: number, most: number];
  columns(settings: T['settings']): readonly string[];
  /** A number for each column, from the end of a game. */
  rowOf(view: T['view'], outcome: Outcome, finished: boolean): readonly number[];
}
