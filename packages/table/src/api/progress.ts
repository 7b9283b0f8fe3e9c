import type { Rating } from '@parlor/core/ratings';

export interface ChartedGame {
  /** As in `/api/games/NUMBER/review`. */
  readonly number: number;
  /** In ISO 8601. */
  readonly endedAt: string;
  readonly decisions: number;
  /** Null if none of its moves counted. */
  readonly meanCost: number | null;
  readonly luck: number;
  readonly exact: boolean;
}

/** A profile's figures in one game, and on one scale if the game has two. Costs and luck are on the coach's `scale`. */
export interface GameProgress {
  readonly game: string;
  readonly title: string;
  /** What the values measure: "chance to win". Null without a coach. */
  readonly scale: string | null;
  /** False if any figure rests on an estimate. */
  readonly exact: boolean;
  /** Null before the first rated game. */
  readonly rating: Rating | null;
  readonly games: number;
  readonly reviewed: number;
  /** Those that count: unforced, and made without help. */
  readonly decisions: number;
  readonly bestMoves: number;
  readonly blunders: number;
  readonly meanCost: number | null;
  /** The mean of a reviewed game. */
  readonly meanLuck: number | null;
  /** The latest reviewed games, the oldest first. */
  readonly history: readonly ChartedGame[];
  /** The costliest kind first. `share` is its part of the whole cost. */
  readonly slips: readonly {
    readonly kind: string;
    readonly moves: number;
    readonly cost: number;
    readonly share: number;
  }[];
  /** The latest first. `rules` is empty for the usual game. */
  readonly bests: readonly {
    readonly kind: 'score' | 'turns' | 'cost';
    readonly rules: string;
    readonly value: number;
    readonly number: number;
    readonly endedAt: string;
    readonly label: string;
    readonly text: string;
  }[];
}

/** The cost a decision of each of the latest games in which a move counted. */
export interface CostChart {
  /** With the unit: "Cost a decision, in points". */
  readonly title: string;
  readonly values: readonly number[];
  /** The axis runs from 0 to this. */
  readonly top: { readonly value: number; readonly text: string };
  /** When the first and the last of them ended, in ISO 8601. */
  readonly from: string;
  readonly to: string;
}

/** With the words that the screens and the command show. */
export interface ShownProgress extends GameProgress {
  readonly facts: readonly { readonly label: string; readonly text: string }[];
  readonly chart: CostChart | null;
}

/** `GET /api/me/progress`. */
export interface ProgressReport {
  /** How many of the profile's games the coach has yet to review. */
  readonly waiting: number;
  /** The one last played comes first. */
  readonly games: readonly ShownProgress[];
}
