import { sum } from '@parlor/core';
import * as z from 'zod';
import { flagColumn, timeColumn } from './columns.ts';
import type { Database } from './database.ts';
import { type Avatar, AVATAR_BYTES } from './images/avatar.ts';
import { usernameKey } from './names.ts';
import { accountOf, type Identity, requireAdministrator, ROLES } from './rights.ts';
import { countsRow, type Totals, totalsFrom } from './totals.ts';

/** All that anyone may know of a profile, beside its image. */
export interface LimitedProfile {
  readonly username: string;
  readonly winPercentage: number | null;
}

const profileRow = z.object({
  id: z.int(),
  username: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  role: z.enum(ROLES),
  approved: flagColumn,
  hasPassword: flagColumn,
  logins: z.int(),
  lastLogin: timeColumn.nullable(),
});

/** For its owner and the administrators. */
export interface Profile extends Readonly<Omit<z.infer<typeof profileRow>, 'id'>> {
  readonly overall: Totals;
  /** The games that it has played. */
  readonly byGame: readonly (Totals & { readonly game: string })[];
}

const PROFILES = `SELECT id, username, first_name AS firstName, last_name AS lastName, role, approved,
  password IS NOT NULL AS hasPassword, logins, last_login AS lastLogin FROM profiles`;
const gameTotalsRow = countsRow.extend({ game: z.string() });
const limitedRow = countsRow.extend({ username: z.string() });
const imageRow = z.object({
  image: z.instanceof(Uint8Array).refine(({ byteLength }) => byteLength === AVATAR_BYTES),
});

function withTotals(database: Database, { id, ...profile }: z.infer<typeof profileRow>): Profile {
  const rows = database.rows(
    gameTotalsRow,
    'SELECT game, wins, losses, draws FROM totals WHERE profile = ?',
    [id],
  );
  const all = (count: 'wins' | 'losses' | 'draws'): number => sum(rows.map((row) => row[count]));
  return {
    ...profile,
    overall: totalsFrom({ wins: all('wins'), losses: all('losses'), draws: all('draws') }),
    byGame: rows.map((row) => ({ game: row.game, ...totalsFrom(row) })),
  };
}

export function ownProfile(database: Database, who: Identity): Profile {
  return database.read(() =>
    withTotals(database, database.row(profileRow, `${PROFILES} WHERE id = ?`, [accountOf(database, who).id])),
  );
}

/** For an administrator: those who wait for approval, then the others by name. */
export function allProfiles(database: Database, who: Identity): Profile[] {
  return database.read(() => {
    requireAdministrator(database, who, "see other people's whole profiles");
    const rows = database.rows(profileRow, `${PROFILES} ORDER BY approved, username_key`);
    return rows.map((row) => withTotals(database, row));
  });
}

/** The approved profiles, by name. */
export function limitedProfiles(database: Database): LimitedProfile[] {
  const rows = database.rows(
    limitedRow,
    `SELECT username, total(wins) AS wins, total(losses) AS losses, total(draws) AS draws
     FROM profiles LEFT JOIN totals ON profile = id WHERE approved GROUP BY username_key ORDER BY username_key`,
  );
  return rows.map((row) => ({ username: row.username, winPercentage: totalsFrom(row).winPercentage }));
}

/** Undefined until the profile has been given an image. */
export function imageOf(database: Database, username: string): Avatar | undefined {
  const sql = 'SELECT image FROM profiles WHERE username_key = ? AND image IS NOT NULL';
  return database.rows(imageRow, sql, [usernameKey(username)]).at(0)?.image;
}
