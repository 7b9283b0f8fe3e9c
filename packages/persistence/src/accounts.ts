import { quoted } from '@parlor/core';
import { Failure } from '@parlor/platform';
import { countRow, idRow } from './columns.ts';
import type { Database } from './database.ts';
import { latestResult } from './history.ts';
import { approvalOf } from './household.ts';
import { type Avatar, AVATAR_BYTES } from './images/avatar.ts';
import { cleanNames, type Names, usernameKey } from './names.ts';
import { hashPassword } from './passwords.ts';
import { type Account, accountOf, findAccount, Identity } from './rights.ts';

export interface ProfileDetails extends Names {
  /** Empty for none. Left out of an edit, it stays as it is. */
  readonly password?: string;
  readonly image?: Avatar;
}

export const NEEDS_PASSWORD = 'An administrator needs a password.';

export const hasProfiles = (database: Database): boolean =>
  database.row(countRow, 'SELECT EXISTS (SELECT 1 FROM profiles) AS count').count > 0;

function requireFree(database: Database, username: string, ownId?: number): void {
  const holder = findAccount(database, username);
  if (holder !== undefined && holder.id !== ownId)
    throw new Failure(`The username ${quoted(holder.username)} is taken. Choose another.`);
}

function imageBlob(image: Avatar | undefined): Buffer | null {
  if (image === undefined) return null;
  if (image.length !== AVATAR_BYTES) throw new Error(`An avatar has ${AVATAR_BYTES} bytes.`);
  return Buffer.from(image);
}

/** `standing` is asked within the transaction, so that two first sign-ups cannot both be first. */
export async function addProfile(
  database: Database,
  details: ProfileDetails,
  standing: () => Pick<Account, 'role' | 'approved'>,
): Promise<Account> {
  const { username, firstName, lastName } = cleanNames(details);
  const password = await hashPassword(details.password ?? '');
  return database.write(() => {
    const { role, approved } = standing();
    requireFree(database, username);
    if (role === 'administrator' && password === null) throw new Failure(NEEDS_PASSWORD);
    const names = [username, usernameKey(username), firstName, lastName];
    const { id } = database.row(
      idRow,
      `INSERT INTO profiles (username, username_key, first_name, last_name, role, approved, password, seen_result, image)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
      [...names, role, Number(approved), password, latestResult(database), imageBlob(details.image)],
    );
    return accountOf(database, new Identity(id));
  });
}

/** The first profile is an administrator. A later one gets no identity while it waits for approval. */
export async function signUp(database: Database, details: ProfileDetails): Promise<Identity | undefined> {
  const { id, approved } = await addProfile(database, details, () =>
    hasProfiles(database)
      ? { role: 'player', approved: approvalOf(database) !== 'on' }
      : { role: 'administrator', approved: true },
  );
  return approved ? new Identity(id) : undefined;
}

export function storePassword(database: Database, { id, role }: Account, password: string | null): void {
  if (role === 'administrator' && password === null) throw new Failure(NEEDS_PASSWORD);
  database.run('UPDATE profiles SET password = ? WHERE id = ?', [password, id]);
}

/** Changes one's own profile. */
export async function editProfile(database: Database, who: Identity, details: ProfileDetails): Promise<void> {
  const { username, firstName, lastName } = cleanNames(details);
  const password = details.password === undefined ? undefined : await hashPassword(details.password);
  database.write(() => {
    const account = accountOf(database, who);
    requireFree(database, username, who.id);
    if (password !== undefined) storePassword(database, account, password);
    database.run(
      'UPDATE profiles SET username = ?, username_key = ?, first_name = ?, last_name = ?, image = ? WHERE id = ?',
      [username, usernameKey(username), firstName, lastName, imageBlob(details.image), who.id],
    );
  });
}
