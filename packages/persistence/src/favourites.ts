import { quoted } from '@parlor/core';
import { Failure } from '@parlor/platform';
import * as z from 'zod';
import type { Database } from './database.ts';
import { accountNamed, accountOf, type Identity } from './rights.ts';

const usernameRow = z.object({ username: z.string() });

/** Usernames, in order. */
export function favouritesOf(database: Database, who: Identity): string[] {
  const sql =
    'SELECT username FROM favourites JOIN profiles ON id = favourite WHERE owner = ? ORDER BY username_key';
  return database.rows(usernameRow, sql, [who.id]).map(({ username }) => username);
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
