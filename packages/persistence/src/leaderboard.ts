import * as z from 'zod';
import type { Database } from './database.ts';
import { countsRow, type Totals, totalsFrom } from './totals.ts';

export const RANKINGS = ['percentage', 'wins'] as const;
export type Ranking = (typeof RANKINGS)[number];

export interface LeaderboardRow extends Totals {
  /** Those who are level share a rank, and the ranks after it are skipped. */
  readonly rank: number;
  readonly username: string;
}

const standingRow = countsRow.extend({ rank: z.int(), username: z.string() });

const SHARE = 'wins * 1.0 / (wins + losses + draws)';
const ORDERS: Readonly<Record<Ranking, string>> = {
  percentage: `${SHARE} DESC, wins DESC`,
  wins: `wins DESC, ${SHARE} DESC`,
};

interface LeaderboardOptions {
  /** Left out, all games count. */
  readonly game?: string;
  readonly by?: Ranking;
}

/** The names of the games that somebody is ranked in. */
export const rankedGames = (database: Database): string[] =>
  database.rows(z.object({ game: z.string() }), 'SELECT DISTINCT game FROM totals').map(({ game }) => game);

/** Everyone who has finished a ranked game, the best first. */
export function leaderboard(
  database: Database,
  { game, by = 'percentage' }: LeaderboardOptions = {},
): LeaderboardRow[] {
  const rows = database.rows(
    standingRow,
    `SELECT rank() OVER (ORDER BY ${ORDERS[by]}) AS rank, username, wins, losses, draws
     FROM (SELECT profile, sum(wins) AS wins, sum(losses) AS losses, sum(draws) AS draws
           FROM totals WHERE game = coalesce(?, game) GROUP BY profile)
     JOIN profiles ON id = profile ORDER BY rank, username_key`,
    [game ?? null],
  );
  return rows.map((row) => ({ rank: row.rank, username: row.username, ...totalsFrom(row) }));
}
