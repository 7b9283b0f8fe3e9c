// What the commands print with `--json`. These types are published as they stand, so they import nothing of Parlor's.
import type { Outcome, Settings } from './types.ts';

/** At 95%. */
export type Interval = readonly [low: number, high: number];

export interface Share {
  readonly games: number;
  /** From 0 to 1. A draw is split among those who drew. */
  readonly share: number;
  readonly shareInterval: Interval;
}

export interface PlayerShare extends Share {
  readonly player: string;
}

export interface Standing extends PlayerShare {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly faults: number;
  readonly elo: number;
  readonly eloInterval: Interval;
  readonly meanScore: number;
  /** The mean of the player's score less the best other's. */
  readonly margin: number;
  /** Null while there are too few games. */
  readonly marginInterval: Interval | null;
}

export interface Mean {
  readonly mean: number;
  /** Null while there are too few games. */
  readonly meanInterval: Interval | null;
}

/** How long the games took, in the game's own turns, however they ended. */
export interface Length extends Mean {
  readonly median: number;
  readonly max: number;
}

/** Why a player forfeited a game, counted from 1. */
export interface Fault {
  readonly game: number;
  readonly player: string;
  readonly reason: string;
}

export interface GameResult extends Outcome {
  readonly number: number;
  readonly map: string | null;
  /** In the order of play. */
  readonly players: readonly string[];
  /** Null for a draw. */
  readonly winner: string | null;
  readonly faults: readonly string[];
  readonly seed: number;
}

interface RunSummary {
  readonly id: string;
  readonly game: string;
  readonly seed: number;
  readonly settings: Settings;
  readonly maxTurns: number | null;
  readonly turns: Length;
  readonly faults: readonly Fault[];
}

export interface TournamentSummary extends RunSummary {
  /** What the games show, in words. */
  readonly conclusion: string;
  /** The largest share first. */
  readonly standings: readonly Standing[];
  /** False while the ratings rest on too few games to mean anything. */
  readonly rated: boolean;
  /** Copies of one bot pooled. `par` is their share if all players were equal. */
  readonly byBot: readonly (PlayerShare & { readonly seats: number; readonly par: number })[];
  readonly headToHead: readonly (PlayerShare & { readonly opponent: string })[];
  /** Here seats count from 1. */
  readonly bySeat: readonly (Share & { readonly seat: number })[];
  readonly byMap: readonly { readonly map: string; readonly shares: readonly PlayerShare[] }[];
  readonly overTime: readonly { readonly games: number; readonly shares: readonly PlayerShare[] }[];
  readonly sprt?: {
    readonly elo0: number;
    readonly elo1: number;
    readonly llr: number;
    readonly bounds: Interval;
    readonly verdict: 'H0' | 'H1' | 'continue';
  };
  /** Left out past 10,000 games. */
  readonly results?: readonly GameResult[];
  readonly players: readonly string[];
  readonly maps: readonly string[];
  readonly seats: number;
  readonly tables: number;
  readonly gamesEach: number;
  readonly independent: boolean;
  readonly games: number;
  readonly scheduled: number;
  readonly blocks: number;
  readonly distinctGames: number;
  readonly repeatedGames: number;
  /** The games that the limit on turns ended. */
  readonly cutOff: number;
  /** The games whose first place was shared. */
  readonly draws: number;
  readonly finished: boolean;
}

/** The figures are of the finished games, and null if there is none. */
export interface SimulationSummary extends RunSummary {
  readonly player: string;
  /** What the figures are of, such as "final score". */
  readonly measure: string;
  readonly mean: number | null;
  readonly meanInterval: Interval | null;
  readonly deviation: number | null;
  readonly min: number | null;
  readonly median: number | null;
  readonly max: number | null;
  readonly histogram: readonly { readonly value: number; readonly games: number }[];
  /** Of every game, the unfinished ones too. */
  readonly score: Mean;
  readonly columnMeans: Readonly<Record<string, number>>;
  readonly count: number;
  readonly unfinished: number;
  readonly forfeited: number;
  readonly interrupted: boolean;
}

/** A cell of one seat has no shares and no imbalance. */
export interface PlayedCell {
  readonly values: Settings;
  readonly seats: number;
  readonly games: number;
  readonly turns: Length;
  readonly meanScore: number;
  readonly meanScoreInterval?: Interval | null;
  readonly draws: number;
  readonly cutOff: number;
  readonly forfeits: number;
  readonly bySeat?: TournamentSummary['bySeat'];
  /** How far the most uneven seat is from an even share, as a part of that share. */
  readonly imbalance?: number;
  readonly imbalanceInterval?: Interval;
  readonly standings?: readonly Omit<Standing, 'elo' | 'eloInterval'>[];
  readonly distinctGames?: number;
  readonly repeatedGames?: number;
}

export interface SweepSummary extends Omit<RunSummary, 'turns' | 'faults'> {
  readonly varied: readonly string[];
  readonly players: readonly string[];
  readonly gamesEach: number;
  readonly games: number;
  readonly finished: boolean;
  readonly conclusion: string;
  /** The values of the cells that may be the fairest. One alone is shown to be. */
  readonly fairest: readonly Settings[];
  /** Likewise, for each size of table. */
  readonly shortest: readonly { readonly seats: number; readonly cells: readonly Settings[] }[];
  readonly cells: readonly (PlayedCell | { readonly values: Settings; readonly refused: string })[];
}

export interface Option<Action = unknown> {
  readonly action: Action;
  readonly value: number;
  readonly label: string;
  readonly reason: string;
  /** Where best play mixes its moves: how often it makes this one. */
  readonly probability?: number;
  /** In Risk: the conquests that it begins, in words and as a standing order. */
  readonly plan?: { readonly route: string; readonly order: unknown };
}

export interface Advice<Action = unknown> {
  readonly best: Action;
  readonly value: number;
  /** "chance to win", for a Yatzy position with rivals. Without them its values are points still to come. */
  readonly scale?: string;
  /** False when the values are estimates. */
  readonly exact: boolean;
  /** Best first. */
  readonly options: readonly Option<Action>[];
}

/** Some games add fields of their own. */
export interface Solution {
  readonly game: string;
  readonly settings: Settings;
  readonly value: number;
  readonly seconds: number;
  readonly [field: string]: unknown;
}

export interface Review {
  readonly game: string;
  /** What the values measure, such as "chance to win". */
  readonly scale: string;
  readonly exact: boolean;
  /** `start + luck + gifts − mistakes + unexplained = result`. `values` has the value at the start and after each step. */
  readonly players: readonly {
    readonly player: string;
    readonly start: number;
    readonly luck: number;
    readonly gifts: number;
    readonly mistakes: number;
    /** What the coach's estimates leave over and, in Mia, what was won and lost by guessing. */
    readonly unexplained: number;
    readonly result: number;
    readonly values: readonly number[];
  }[];
  /** The game was too long for all its decisions to be graded. */
  readonly sampled?: true;
  /** Each that had more than one choice. In Risk, a player's whole move is one. */
  readonly decisions: readonly {
    readonly step: number;
    readonly seat: number;
    readonly played: Option;
    readonly best: Option;
    readonly cost: number;
    readonly grade: 'best' | 'good' | 'mistake' | 'blunder';
    readonly exact: boolean;
  }[];
}
