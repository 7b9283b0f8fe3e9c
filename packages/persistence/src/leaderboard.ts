import { placesBy } from '@parlor/core';
import type { Rating } from '@parlor/core/ratings';
import * as z from 'zod';
import type { Database } from './database.ts';
import { ratingFrom } from './skill.ts';
import { countsRow, type Totals, totalsFrom } from './totals.ts';

export const RANKINGS = ['percentage', 'wins', 'rating'] as const;
export type Ranking = (typeof RANKINGS)[number];

export interface LeaderboardRow extends Totals {
  /** Those who are level share a rank, and the ranks after it are skipped. */
  readonly rank: number;
  readonly username: string;
}

/** The rank is within its game. */
export interface RatedRow extends LeaderboardRow, Rating {
  readonly game: string;
}

const standingRow = countsRow.extend({ rank: z.int(), username: z.string() });
const ratedRow = countsRow.extend({
  username: z.string(),
  game: z.string(),
  mu: z.number(),
  sigma: z.number(),
  ratedGames: z.int(),
});

const SHARE = 'wins * 1.0 / (wins + losses + draws)';
const ORDERS: Readonly<Record<Exclude<Ranking, 'rating'>, string>> = {
  percentage: `${SHARE} DESC, wins DESC`,
  wins: `wins DESC, ${SHARE} DESC`,
};
/** More than any two ratings differ by. */
const PROVISIONAL_HANDICAP = 1e6;

interface LeaderboardOptions {
  /** Left out, all games count. */
  readonly game?: string;
  readonly by?: Ranking;
}

/** The names of the games that somebody is ranked in. */
export const rankedGames = (database: Database): string[] =>
  database.rows(z.object({ game: z.string() }), 'SELECT DISTINCT game FROM totals').map(({ game }) => game);

/** By what a player has proved: the rating less its uncertainty. */
const meritOf = ({ rating, uncertainty, provisional }: Rating): number =>
  rating - uncertainty - (provisional ? PROVISIONAL_HANDICAP : 0);

/** Ratings of different games cannot be compared, so each game has its own list. */
function byRating(database: Database, only: string | undefined): RatedRow[] {
  const rows = database
    .rows(
      ratedRow,
      `SELECT username, game, mu, sigma, games AS ratedGames, wins, losses, draws
       FROM ratings JOIN totals USING (profile, game) JOIN profiles ON id = profile
       WHERE game = coalesce(?, game) ORDER BY game, username_key`,
      [only ?? null],
    )
    .map((row) => ({
      ...{ username: row.username, game: row.game },
      ...ratingFrom(row, row.ratedGames),
      ...totalsFrom(row),
    }));
  return [...new Set(rows.map(({ game }) => game))].flatMap((game) => {
    const rivals = rows.filter((row) => row.game === game);
    return placesBy(rivals.map(meritOf))
      .map((rank, index) => ({ rank, ...rivals[index] }))
      .sort((one, other) => one.rank - other.rank);
  });
}

/** Everyone who has finished a ranked game or, by rating, a rated one; the best first. */
export function leaderboard(
  database: Database,
  { game, by = 'percentage' }: LeaderboardOptions = {},
): (LeaderboardRow | RatedRow)[] {
  if (by === 'rating') return byRating(database, game);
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
