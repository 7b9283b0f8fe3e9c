import * as z from 'zod';
import type { Database } from './database.ts';
import { type Identity, requireAdministrator } from './rights.ts';

export interface Usage {
  /** The most frequent first. */
  readonly logins: readonly { readonly username: string; readonly count: number }[];
  /** How often each thing that a game tallies has happened, over all finished games. */
  readonly tallies: readonly { readonly game: string; readonly name: string; readonly count: number }[];
}

const loginsRow = z.object({ username: z.string(), count: z.int() });
const tallyRow = z.object({ game: z.string(), name: z.string(), count: z.int() });

export function usageOf(database: Database, who: Identity): Usage {
  requireAdministrator(database, who, 'see how Parlor is used');
  return {
    logins: database.rows(
      loginsRow,
      'SELECT username, logins AS count FROM profiles WHERE logins > 0 ORDER BY logins DESC, username_key',
    ),
    tallies: database.rows(tallyRow, 'SELECT game, name, count FROM tallies ORDER BY game, name'),
  };
}
