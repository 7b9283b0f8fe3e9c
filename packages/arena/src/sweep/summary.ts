import type { SettingValues } from '@parlor/core';
import type { Interval, Length, Rating } from '../statistics/index.ts';
import type { SeatShare, Standing } from '../tournament/index.ts';
import type { RefusedCell } from './grid.ts';

interface CellFacts {
  readonly values: SettingValues;
  readonly seats: number;
  /** Fewer than were asked for if the sweep was stopped, or the games only repeated themselves. */
  readonly games: number;
  readonly turns: Length;
  /** Over every seat. */
  readonly meanScore: number;
  /** Counts of games: with a shared first place, and ended by the limit on turns. */
  readonly draws: number;
  readonly cutOff: number;
  readonly forfeits: number;
}

export interface SoloCell extends CellFacts {
  readonly meanScoreInterval: Interval | null;
}

export interface TableCell extends CellFacts {
  readonly bySeat: readonly SeatShare[];
  /** How far the seat that is furthest from an even share is from it, as a part of that share. */
  readonly imbalance: number;
  readonly imbalanceInterval: Interval;
  readonly distinctGames: number;
  readonly repeatedGames: number;
  readonly standings: readonly Omit<Standing, keyof Rating>[];
}

export type PlayedCell = SoloCell | TableCell;

interface SweepFacts {
  readonly game: string;
  readonly varied: readonly string[];
  /** Those that are not varied. */
  readonly settings: SettingValues;
  readonly conclusion: string;
  /** The cells that may be the fairest. One alone is shown to be. */
  readonly fairest: readonly SettingValues[];
}

/** What `--json` prints, and every report reads. */
export interface SweepSummary extends SweepFacts {
  readonly id: string;
  readonly seed: number;
  readonly players: readonly string[];
  /** Asked for in each cell, on each map and table. */
  readonly gamesEach: number;
  readonly maxTurns: number | null;
  readonly games: number;
  readonly finished: boolean;
  /** Likewise, for each number of seats: a turn is not the same at tables of different sizes. */
  readonly shortest: readonly { readonly seats: number; readonly cells: readonly SettingValues[] }[];
  readonly cells: readonly (PlayedCell | RefusedCell)[];
}

export interface SolvedCell {
  readonly values: SettingValues;
  readonly value: number;
}

export interface ExactSummary extends SweepFacts {
  readonly exact: true;
  /** What the values are, such as "the first player's chance". */
  readonly measure: string;
  readonly cells: readonly (SolvedCell | RefusedCell)[];
}
