import * as z from 'zod';

/** The daily five, the endless run, and one's own blunders. */
export const PUZZLE_MODES = ['daily', 'run', 'blunders'] as const;
export type PuzzleMode = (typeof PUZZLE_MODES)[number];

/** A guest's device sends back what it was last told to keep. A profile's standing is in the database. */
export const learnerSchema = z.object({ kept: z.unknown().optional() });

export const puzzleResultSchema = learnerSchema.extend({ right: z.boolean() });

export interface PuzzleChoice {
  readonly mode: PuzzleMode;
  readonly title: string;
  /** "2 of 5 done: ✓ ✗", "Level 2.4". */
  readonly summary: string;
  /** It has a puzzle to pose now. */
  readonly open: boolean;
}

export interface PuzzleGame {
  readonly name: string;
  readonly title: string;
  /** The sets of rules that the endless run can be played under. The first is the default. */
  readonly rules: readonly string[];
  readonly choices: readonly PuzzleChoice[];
}

/** `POST /api/puzzles`. */
export interface PuzzleOverview {
  /** "Wed 30 Dec". */
  readonly date: string;
  /** The days in a row with a daily five, in words. */
  readonly streak: string;
  readonly games: readonly PuzzleGame[];
}

/** A puzzle that is to be posed. */
export interface Assignment {
  readonly id: string;
  readonly title: string;
  readonly count: string;
  readonly task: string;
  /** No other follows it today. */
  readonly last: boolean;
}

/** What the first answer changed. */
export interface PuzzleResult {
  readonly remark: string;
  /** For a guest's device. */
  readonly kept?: unknown;
}
