import * as z from 'zod';
import { timeColumn } from './columns.ts';
import type { Database } from './database.ts';
import { latestResult } from './history.ts';
import { leaderboard } from './leaderboard.ts';
import { accountOf, type Identity } from './rights.ts';

/** What has happened since a profile's last login, or since it was made. */
export interface News {
  /** Null at the first login. */
  readonly lastLogin: Date | null;
  /** The games finished since then are those numbered above `after`, up to `upTo`. See `finishedGames`. */
  readonly after: number;
  readonly upTo: number;
  /** By win percentage over all games; null without a ranked game. */
  readonly rankBefore: number | null;
  readonly rank: number | null;
}

const seenRow = z.object({
  lastLogin: timeColumn.nullable(),
  after: z.int(),
  rankBefore: z.int().nullable(),
});

/** The news as a login would tell it, but it stays news. */
export function newsFor(database: Database, who: Identity): News {
  return database.read(() => {
    const { id, username } = accountOf(database, who);
    const seen = database.row(
      seenRow,
      'SELECT last_login AS lastLogin, seen_result AS "after", seen_rank AS rankBefore FROM profiles WHERE id = ?',
      [id],
    );
    const rank = leaderboard(database).find((standing) => standing.username === username)?.rank ?? null;
    return { ...seen, upTo: latestResult(database), rank };
  });
}

/** Counts a login by someone who has been identified. */
export function logIn(database: Database, who: Identity): News {
  return database.write(() => {
    const news = newsFor(database, who);
    database.run(
      'UPDATE profiles SET logins = logins + 1, last_login = ?, seen_result = ?, seen_rank = ? WHERE id = ?',
      [Date.now(), news.upTo, news.rank, who.id],
    );
    return news;
  });
}
