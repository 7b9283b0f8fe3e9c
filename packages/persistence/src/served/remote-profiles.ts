import { Failure, WrongCall } from '@parlor/platform';
import * as z from 'zod';
import { addProfile, hasProfiles, type ProfileDetails } from '../accounts.ts';
import { countRow } from '../columns.ts';
import type { Database } from '../database.ts';
import { approvalOf } from '../household.ts';
import { matchesHash } from '../passwords.ts';
import { findAccount, Identity } from '../rights.ts';

export const LOGIN_LIFETIME_MS = 90 * 24 * 60 * 60 * 1000;
/** Of a profile's logins, and of its tokens at one table. A new one replaces the oldest. */
export const MOST_DEVICES = 20;
export const MOST_SIGN_UPS_WAITING = 100;
/** With this many profiles, a sign-up over the network waits even where approval is off. */
export const LARGEST_HOUSEHOLD = 100;

export interface RemoteProfile {
  readonly identity: Identity;
  readonly username: string;
}

const holderRow = z.object({ id: z.int(), username: z.string() });

/** Unlike `identify`, it lets nobody in without a password, and does not say why it refuses. */
export async function identifyRemotely(
  database: Database,
  username: string,
  password: string,
): Promise<RemoteProfile | undefined> {
  const account = findAccount(database, username);
  if (!account?.approved || account.password === null) return undefined;
  if (!(await matchesHash(password, account.password))) return undefined;
  return { identity: new Identity(account.id), username: account.username };
}

/** Unlike `signUp`, it never makes an administrator. It tells whether the profile can log in at once. */
export async function signUpRemotely(database: Database, details: ProfileDetails): Promise<boolean> {
  if (!details.password) throw new WrongCall('A profile needs a password to log in over the network.');
  const { approved } = await addProfile(database, details, () => {
    if (!hasProfiles(database))
      throw new WrongCall('The first profile is made in the terminal, since it becomes the administrator.');
    const profiles = database.row(countRow, 'SELECT count(*) AS count FROM profiles').count;
    if (approvalOf(database) === 'off-everywhere' && profiles < LARGEST_HOUSEHOLD)
      return { role: 'player', approved: true };
    const waiting = database.row(countRow, 'SELECT count(*) AS count FROM profiles WHERE NOT approved');
    if (waiting.count >= MOST_SIGN_UPS_WAITING)
      throw new Failure(`${MOST_SIGN_UPS_WAITING} sign-ups are waiting for approval. Ask the administrator.`);
    return { role: 'player', approved: false };
  });
  return approved;
}

/** Stores the hash of a login's token or, with a code, of the token for the profile's seat at that table. */
export function storeToken(database: Database, hash: string, who: Identity, code: string | null): void {
  database.write(() => {
    const sql = 'INSERT INTO profile_tokens SELECT ?, id, ?, ? FROM profiles WHERE id = ?';
    database.run(sql, [hash, code, Date.now(), who.id]);
    database.run(
      `DELETE FROM profile_tokens WHERE rowid IN
         (SELECT rowid FROM profile_tokens WHERE code IS ? AND profile = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`,
      [code, who.id, MOST_DEVICES],
    );
  });
}

/** Whose token it is. A new password ends all of a profile's tokens. */
export function tokenHolder(
  database: Database,
  hash: string,
  code: string | null,
): RemoteProfile | undefined {
  const [holder] = database.rows(
    holderRow,
    `SELECT id, username FROM profile_tokens JOIN profiles ON id = profile
     WHERE hash = ? AND code IS ? AND (code IS NOT NULL OR made_at > ?)`,
    [hash, code, Date.now() - LOGIN_LIFETIME_MS],
  );
  return holder && { identity: new Identity(holder.id), username: holder.username };
}

export function deleteToken(database: Database, hash: string): void {
  database.run('DELETE FROM profile_tokens WHERE hash = ?', [hash]);
}
