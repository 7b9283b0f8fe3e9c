import type { GameTypes, Outcome } from '@parlor/core';
import type { GameDefinition } from '../game-definition.ts';

/** What a game played alone is judged by, and what is kept of each game. */
export interface Solitaire<T extends GameTypes = GameTypes> {
  /** Such as "final score". */
  readonly measure: string;
  /** The column that holds the measure. */
  readonly measured: string;
  /** The least and the most that the measure can be. */
  bounds(opening: T['view']): readonly [least: number, most: number];
  readonly columns: readonly string[];
  /** A whole number for each column, from the end of a game. */
  rowOf(view: T['view'], outcome: Outcome, finished: boolean): readonly number[];
}

export function solitaireOf({ solitaire, title }: GameDefinition): Solitaire {
  if (solitaire === undefined)
    throw new Error(`A simulation of ${title} was planned, but it is no solitaire.`);
  return solitaire;
}
