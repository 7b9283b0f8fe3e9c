import { quoted } from '@parlor/core';
import { Failure } from '@parlor/platform';
import { addProfile, NEEDS_PASSWORD, type ProfileDetails, storePassword } from './accounts.ts';
import { countRow } from './columns.ts';
import type { Database } from './database.ts';
import { hashPassword } from './passwords.ts';
import { type Account, accountNamed, type Identity, requireAdministrator, type Role } from './rights.ts';

/** Makes a profile that needs no approval. */
export async function createUser(
  database: Database,
  who: Identity,
  details: ProfileDetails,
  role: Role,
): Promise<void> {
  await addProfile(database, details, () => {
    requireAdministrator(database, who, 'create users');
    return { role, approved: true };
  });
}

/** An administrator's change to the named profile. */
function administer(
  database: Database,
  who: Identity,
  deed: string,
  username: string,
  change: (account: Account) => void,
): void {
  database.write(() => {
    requireAdministrator(database, who, deed);
    change(accountNamed(database, username));
    const left = database.row(
      countRow,
      "SELECT count(*) AS count FROM profiles WHERE role = 'administrator'",
    );
    if (left.count === 0)
      throw new Failure(
        'The last administrator cannot be removed. Make someone else an administrator first.',
      );
  });
}

export function approveUser(database: Database, who: Identity, username: string): void {
  administer(database, who, 'approve a sign-up', username, ({ id }) => {
    database.run('UPDATE profiles SET approved = 1 WHERE id = ?', [id]);
  });
}

/** Removes a profile, or rejects a sign-up. Its games stay in the history. */
export function removeUser(database: Database, who: Identity, username: string): void {
  administer(database, who, 'remove a profile', username, ({ id }) => {
    database.run('DELETE FROM profiles WHERE id = ?', [id]);
  });
}

export function assignRole(database: Database, who: Identity, username: string, role: Role): void {
  administer(database, who, 'assign roles', username, ({ id, approved, password }) => {
    if (!approved) throw new Failure(`Approve ${quoted(username)} first.`);
    if (role === 'administrator' && password === null) throw new Failure(`${NEEDS_PASSWORD} Set one first.`);
    database.run('UPDATE profiles SET role = ? WHERE id = ?', [role, id]);
  });
}

/** For one who has forgotten his password. An empty one is none. */
export async function resetPassword(
  database: Database,
  who: Identity,
  username: string,
  password: string,
): Promise<void> {
  const hash = await hashPassword(password);
  administer(database, who, 'reset a password', username, (account) =>
    storePassword(database, account, hash),
  );
}
