import type { Outcome, RuleSet, Seat, SettingCondition } from '@parlor/core';
import type { Rating } from '@parlor/core/ratings';

/** The body of every answer with a status of 400 or more. It is one line, for people. */
export interface ApiError {
  readonly error: string;
}

export interface ListedSetting {
  readonly key: string;
  readonly meaning: string;
  /** The values allowed, in words. */
  readonly allowed: string;
  /** Spelled as for `--set`. The default comes first. */
  readonly offered: readonly string[];
  /** It also takes numbers that are not offered. */
  readonly typed?: boolean;
  /** For a setting that holds any number of names: those names. */
  readonly members?: readonly string[];
  /** The rules ignore it unless this holds. */
  readonly onlyWith?: SettingCondition;
}

export interface ListedGame {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** It comes from a game file, so no page has its rules. */
  readonly fromFile: boolean;
  readonly seats: readonly [least: number, most: number];
  readonly bots: readonly { readonly name: string; readonly summary: string }[];
  readonly usualOpponents: readonly string[];
  readonly settings: readonly ListedSetting[];
  /** Those that come with the game, its defaults first, and those saved on the server's machine. */
  readonly ruleSets: readonly RuleSet[];
  /** Empty in a game without maps. The first is the default. */
  readonly maps: readonly string[];
  readonly takesTurnLimit: boolean;
  readonly turnUnit: string;
  readonly hasCoach: boolean;
  /** It can be played with `realDice`. */
  readonly hasPad: boolean;
}

/** `GET /api/games`. */
export interface GameList {
  /** Where friends reach this server, with no slash at the end. A table's link is this, a slash and its code. */
  readonly url: string;
  /** Only this machine can reach it, so a link is of no use to a phone. */
  readonly local: boolean;
  readonly games: readonly ListedGame[];
}

/** `POST /api/tables`. */
export interface CreatedTable {
  readonly code: string;
  readonly url: string;
}

/** `POST …/play-on`. The token holds every person's seat. */
export interface CreatedContinuation extends CreatedTable {
  readonly token: string;
}

/** `GET /api/tables/CODE`, when it is no WebSocket. */
export interface TableSummary extends CreatedTable {
  readonly game: string;
  readonly title: string;
  /** In the order of play. A free seat's name is empty. */
  readonly players: readonly string[];
  readonly actor: Seat | null;
  readonly step: number;
  readonly started: boolean;
  readonly over: boolean;
  /** The seats of the profile that is logged in, or of the token in `Authorization: Bearer`. */
  readonly held: readonly Seat[];
  /** A socket holds those seats just now. */
  readonly present: boolean;
}

export interface ReviewedMove {
  /** Of the plan that it begins. */
  readonly route?: string;
  readonly action: unknown;
  readonly label: string;
  readonly reason: string;
  /** "61%", "248.4". */
  readonly value: string;
}

export interface ReviewedDecision {
  /** How many steps were taken before it. */
  readonly step: number;
  readonly seat: Seat;
  readonly grade: 'best' | 'good' | 'mistake' | 'blunder';
  /** On the review's scale; 0 for a best move. */
  readonly cost: number;
  /** "−3.2%". */
  readonly costText: string;
  /** The cost shows as more than nothing, so the review lists the move. */
  readonly listed: boolean;
  /** "Turn 7, throw 2". */
  readonly turn: string;
  /** Those that the player could see. */
  readonly dice: readonly number[];
  readonly played: ReviewedMove;
  readonly best: ReviewedMove;
}

/** `GET /api/tables/CODE/review` and `GET /api/games/NUMBER/review`, with the status 200. */
export interface GameReview {
  readonly game: string;
  readonly title: string;
  readonly players: readonly string[];
  readonly outcome: Outcome | null;
  /** What the values measure: "chance to win". */
  readonly scale: string;
  /** False when they are estimates. */
  readonly exact: boolean;
  /** The columns that part luck from skill, and each seat's cells under them. */
  readonly headings: readonly string[];
  readonly accounts: readonly (readonly string[])[];
  /** Sentences to go under them. */
  readonly notes: readonly string[];
  /** Each seat's value: at the start, and after each step. */
  readonly course: readonly (readonly number[])[];
  /** The least, the middle and the greatest of those values, for a chart's axis. */
  readonly ticks: readonly { readonly value: number; readonly text: string }[];
  /** Each move in which there was a choice, in the order of play. */
  readonly decisions: readonly ReviewedDecision[];
}

/** The same routes with the status 202, while the coach is at work. Ask again: each answer waits up to a second. */
export interface ReviewProgress {
  /** The share runs from 0 to 1. */
  readonly progress: { readonly title: string; readonly share: number };
}

/** Of ranked games. Those who are level share a rank. */
export interface Rank {
  readonly rank: number;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  readonly winPercentage: number | null;
}

/** `GET /api/leaderboard?game=NAME&by=percentage|wins|rating`. By rating, each game has its own ranks. */
export interface Leaderboard {
  readonly rows: readonly (Standing | (Standing & Rating & { readonly game: string }))[];
}

type Standing = Rank & { readonly username: string };

/** `POST /api/profiles`. */
export interface SignedUp {
  /** It can log in at once. */
  readonly approved: boolean;
}

export interface PlayedGame {
  /** As in `/api/games/NUMBER/record`. */
  readonly number: number;
  readonly game: string;
  readonly title: string;
  /** In ISO 8601. */
  readonly endedAt: string;
  readonly players: readonly string[];
  /** The profile's own. */
  readonly seat: Seat;
  readonly outcome: Outcome;
  /** Why it does not count on the leaderboard. */
  readonly unranked: 'assisted' | 'cheater' | 'solo' | 'real-dice' | null;
}

/** `GET /api/me/history?before=NUMBER`: a page of the profile's finished games, the latest first. */
export interface History {
  readonly history: readonly PlayedGame[];
  /** There are older ones. */
  readonly more: boolean;
}

/** `GET /api/me`, which gives null to a guest, and `POST /api/login`. It has the history's first page. */
export interface Me extends History {
  readonly username: string;
  readonly firstName: string;
  readonly lastName: string;
  /** Null before the first ranked game. */
  readonly overall: Rank | null;
  readonly ranks: readonly (Rank & {
    readonly game: string;
    readonly title: string;
    readonly rating: Rating | null;
  })[];
  /** Usernames. */
  readonly favourites: readonly string[];
  /** The favourites' latest ranked games, the latest first. */
  readonly news: readonly {
    readonly username: string;
    readonly title: string;
    readonly endedAt: string;
    readonly result: 'won' | 'drew' | 'lost';
  }[];
  /** The codes of the tables at which it sits, the latest first. */
  readonly tables: readonly string[];
}
