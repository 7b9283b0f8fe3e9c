// How one person stands in puzzles, and what each answer makes of that.
import { HARDEST } from '@parlor/arena/puzzles';
import { clamp, seedAt } from '@parlor/core';
import * as z from 'zod';

export const DAILY_COUNT = 5;
export const BLUNDERS_A_DAY = 10;
const LONGEST_WAIT_DAYS = 32;
const DAY_MS = 86_400_000;
const FIRST_LEVEL = 1.5;
/** At one's level, two answers in three are right. */
const ODDS_AT_LEVEL = 2;
/** Each step of difficulty divides the odds by this. */
const ODDS_A_STEP = 3;
const LEVEL_STEP = 0.6;
const MOST_GAMES = 100;

const count = z.int().min(0);
const standingSchema = z.object({
  game: z.string().max(200),
  level: z.number().min(1).max(HARDEST),
  /** Of the run's next puzzle, so that leaving does not skip it. */
  seed: count,
  inARow: count,
  /** The day that the marks and the blunders are of. */
  day: z.int(),
  marks: z.array(z.boolean()).max(DAILY_COUNT),
  blunders: count,
});
const practiceSchema = z
  .object({ streak: count, streakDay: z.int(), games: z.array(standingSchema).max(MOST_GAMES) })
  .catch({ streak: 0, streakDay: 0, games: [] });

export type Standing = Readonly<z.infer<typeof standingSchema>>;
export type Practice = Readonly<z.infer<typeof practiceSchema>>;

/** What cannot be read counts as a fresh start. */
export const readPractice = (kept: unknown): Practice => practiceSchema.parse(kept);

/** A date in this machine's time zone. */
export interface Day {
  /** Counted from 1970. */
  readonly number: number;
  readonly start: Date;
  /** Of its daily five: 20261230. */
  readonly seed: number;
}

export function dayOf(time: Date): Day {
  const [year, month, date] = [time.getFullYear(), time.getMonth(), time.getDate()];
  return {
    number: Date.UTC(year, month, date) / DAY_MS,
    start: new Date(year, month, date),
    seed: year * 10_000 + (month + 1) * 100 + date,
  };
}

export function standingIn({ games }: Practice, game: string, day: number): Standing {
  const known = games.find((standing) => standing.game === game);
  if (known?.day === day) return known;
  return { game, level: FIRST_LEVEL, seed: 1, inARow: 0, ...known, day, marks: [], blunders: 0 };
}

/** A streak lasts through the day after its last daily five. */
export const streakOn = ({ streak, streakDay }: Practice, day: number): number =>
  day - streakDay <= 1 ? streak : 0;

export function withStanding(practice: Practice, standing: Standing): Practice {
  const { game, day, marks } = standing;
  const games = [standing, ...practice.games.filter((other) => other.game !== game)].slice(0, MOST_GAMES);
  const extended = marks.length === DAILY_COUNT && practice.streakDay < day;
  return extended ? { streak: streakOn(practice, day) + 1, streakDay: day, games } : { ...practice, games };
}

/** The more an answer surprises, the further it moves the level. */
function levelAfter(level: number, difficulty: number, right: boolean): number {
  const odds = ODDS_AT_LEVEL * ODDS_A_STEP ** (level - difficulty);
  const change = LEVEL_STEP * (Number(right) - odds / (1 + odds));
  return Math.round(100 * clamp(level + change, 1, HARDEST)) / 100;
}

export const afterDaily = (standing: Standing, difficulty: number, right: boolean): Standing => ({
  ...standing,
  level: levelAfter(standing.level, difficulty, right),
  marks: [...standing.marks, right],
});

/** The time of the answer draws the next puzzle, so that no two people's runs are alike. */
export const afterRun = (standing: Standing, difficulty: number, right: boolean, time: Date): Standing => ({
  ...standing,
  level: levelAfter(standing.level, difficulty, right),
  seed: seedAt(standing.seed, 0, time.getTime()),
  inARow: right ? standing.inARow + 1 : 0,
});

/** A blunder comes the day after its game, and after twice as long with each miss. */
export const daysToWait = (misses: number): number => Math.min(LONGEST_WAIT_DAYS, 2 ** misses);
