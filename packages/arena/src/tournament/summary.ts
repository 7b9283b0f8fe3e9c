import type { SettingValues } from '@parlor/core';
import type { Fault } from '../outside/index.ts';
import type { Interval, Length, Rating, Share, SprtState } from '../statistics/index.ts';

export interface GameResult {
  /** Its place in the schedule, from 1. */
  readonly number: number;
  /** Null in a game without maps. */
  readonly map: string | null;
  /** In playing order, as are `scores` and `places`. */
  readonly players: readonly string[];
  /** Null for a draw. */
  readonly winner: string | null;
  readonly turns: number;
  readonly scores: readonly number[];
  readonly places: readonly number[];
  /** The limit on turns ended it. */
  readonly cutOff: boolean;
  /** The players who forfeited. */
  readonly faults: readonly string[];
  readonly seed: number;
}

export interface PlayerShare extends Share {
  readonly player: string;
}

/** A draw is a shared first place. Its share is split among those who drew. */
export interface Standing extends PlayerShare, Rating {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly faults: number;
  readonly meanScore: number;
  /** The mean of the player's score less the best other's at the table. */
  readonly margin: number;
  /** At 95%, from whole blocks. Null until there are two. */
  readonly marginInterval: Interval | null;
}

/** How often the player finished ahead of the opponent at the same table. A tie counts a half. */
export interface HeadToHead extends PlayerShare {
  readonly opponent: string;
}

/** The copies of one bot as one player, who wins a game when any of them does. */
export interface BotShare extends PlayerShare {
  /** How many copies were entered. */
  readonly seats: number;
  /** The share that they would have if all players were equal. */
  readonly par: number;
}

export interface SeatShare extends Share {
  /** From 1, which moves first. */
  readonly seat: number;
}

export interface MapShares {
  readonly map: string;
  readonly shares: readonly PlayerShare[];
}

/** The shares as they stood after that many games. */
export interface Checkpoint {
  readonly games: number;
  readonly shares: readonly PlayerShare[];
}

/** A run's results as plain JSON data: what `--json` prints, and every report and screen reads. */
export interface Summary {
  readonly id: string;
  readonly game: string;
  readonly seed: number;
  readonly settings: SettingValues;
  /** As entered. Every list by player but `standings` is in this order. */
  readonly players: readonly string[];
  /** The players whom each of the others met alone. They have no standing, since their games were other ones. */
  readonly gauntlet?: readonly string[];
  readonly maps: readonly string[];
  readonly seats: number;
  readonly tables: number;
  /** Asked for on each map and table. */
  readonly gamesEach: number;
  readonly maxTurns: number | null;
  readonly independent: boolean;
  /** Played so far, of `scheduled`. */
  readonly games: number;
  readonly scheduled: number;
  /** The whole blocks among them. */
  readonly blocks: number;
  /** How many different games were played, whoever sat where. Counted up to 1,000. */
  readonly distinctGames: number;
  /** Those that only repeated earlier ones, for want of luck. They count for shares, but not for intervals. */
  readonly repeatedGames: number;
  /** Of every game, however it ended. */
  readonly turns: Length;
  /** The games that the limit on turns ended. */
  readonly cutOff: number;
  /** The games whose first place was shared. */
  readonly draws: number;
  /** Every game was played, the sequential test has its verdict, or the games only repeat themselves. */
  readonly finished: boolean;
  /** Who is better, or that it is too early to tell. Among copies of one bot, whether moving first matters. */
  readonly conclusion: string;
  /** The largest share first. */
  readonly standings: readonly Standing[];
  /** False while a player has too few whole blocks for its rating to mean anything, and in a gauntlet. Reports then leave ratings out. */
  readonly rated: boolean;
  /** The best first, by share over par. */
  readonly byBot: readonly BotShare[];
  /** Each pair that has met, both ways round. */
  readonly headToHead: readonly HeadToHead[];
  readonly bySeat: readonly SeatShare[];
  readonly byMap: readonly MapShares[];
  /** Evenly spaced, and ending with the present. */
  readonly overTime: readonly Checkpoint[];
  /** Why games were forfeited: each player's first hundred, in schedule order. */
  readonly faults: readonly Fault[];
  /** With a folder of bots: those that failed the check, and so played no game. */
  readonly leftOut?: readonly { readonly player: string; readonly reason: string }[];
  readonly sprt?: SprtState;
  /** In schedule order. Left out once there are more than 10,000. */
  readonly results?: readonly GameResult[];
}
