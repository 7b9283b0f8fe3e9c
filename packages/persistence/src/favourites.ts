import { quoted } from '@parlor/core';
import { Failure } from '@parlor/platform';
import * as z from 'zod';
import { timeColumn } from './columns.ts';
import type { Database } from './database.ts';
import { latestResult, outcomeColumn, SETTINGS, settingsColumn } from './history.ts';
import { accountNamed, accountOf, type Identity } from './rights.ts';

const usernameRow = z.object({ username: z.string() });
const numberRow = z.object({ number: z.int() });
const resultRow = usernameRow.extend({
  game: z.string(),
  settings: settingsColumn,
  finishedAt: timeColumn,
  outcome: outcomeColumn,
  seat: z.int(),
});

/** How far back the favourites' games are looked for, so that it is quick however many games there are. */
const MOST_GAMES_SEARCHED = 1000;

/** Usernames, in order. */
export function favouritesOf(database: Database, who: Identity): string[] {
  const sql =
    'SELECT username FROM favourites JOIN profiles ON id = favourite WHERE owner = ? ORDER BY username_key';
  return database.rows(usernameRow, sql, [who.id]).map(({ username }) => username);
}

/** The numbers of the games that a favourite sat in, among those above `after` and up to `upTo`; the latest first. */
export function favouritesGames(database: Database, who: Identity, after: number, upTo: number): number[] {
  const sql = `SELECT number FROM results WHERE number > ? AND number <= ? AND EXISTS
    (SELECT 1 FROM seats CROSS JOIN favourites ON owner = ? AND favourite = profile WHERE game_id = results.game_id)
    ORDER BY number DESC`;
  const from = Math.max(after, upTo - MOST_GAMES_SEARCHED);
  return database.rows(numberRow, sql, [from, upTo, who.id]).map(({ number }) => number);
}

/** The favourites' latest ranked games: no more than someone who watched the leaderboard would know. */
export function favouritesResults(
  database: Database,
  who: Identity,
  count: number,
): z.infer<typeof resultRow>[] {
  const sql = `SELECT username, game, ${SETTINGS}, finished_at AS finishedAt, outcome, seat
    FROM results CROSS JOIN seats USING (game_id) CROSS JOIN favourites ON owner = ? AND favourite = profile
    JOIN profiles ON profiles.id = profile JOIN games ON games.id = game_id
    WHERE number > ? AND unranked IS NULL ORDER BY number DESC LIMIT ?`;
  return database.rows(resultRow, sql, [who.id, latestResult(database) - MOST_GAMES_SEARCHED, count]);
}

export function markFavourite(database: Database, who: Identity, username: string, marked: boolean): void {
  database.write(() => {
    const owner = accountOf(database, who);
    const other = accountNamed(database, username);
    if (other.id === owner.id) throw new Failure('Favourites are other people.');
    if (!other.approved) throw new Failure(`${quoted(username)} has not been approved yet.`);
    database.run(
      marked
        ? 'INSERT OR IGNORE INTO favourites VALUES (?, ?)'
        : 'DELETE FROM favourites WHERE owner = ? AND favourite = ?',
      [owner.id, other.id],
    );
  });
}
