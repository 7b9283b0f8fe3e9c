import { didYouMean, quoted } from '@parlor/core';
import { Failure, WrongCall } from '@parlor/platform';
import * as z from 'zod';
import { flagColumn } from './columns.ts';
import type { Database } from './database.ts';
import { usernameKey } from './names.ts';
import { matchesHash, passwordColumn } from './passwords.ts';

export const ROLES = ['player', 'administrator'] as const;
export type Role = (typeof ROLES)[number];

/** Proof that someone has shown who he is. Only this package makes one; what it allows is looked up at each use. */
export class Identity {
  readonly #id: number;

  constructor(id: number) {
    this.#id = id;
  }

  get id(): number {
    return this.#id;
  }
}

/** For a seat at a table, whose holder showed who he is when he sat down. */
export const seatedIdentity = (id: number): Identity => new Identity(id);

const accountRow = z.object({
  id: z.int(),
  username: z.string(),
  role: z.enum(ROLES),
  approved: flagColumn,
  password: passwordColumn,
});
export type Account = z.infer<typeof accountRow>;

const ACCOUNTS = 'SELECT id, username, role, approved, password FROM profiles';

export const findAccount = (database: Database, username: string): Account | undefined =>
  database.rows(accountRow, `${ACCOUNTS} WHERE username_key = ?`, [usernameKey(username)]).at(0);

export function accountNamed(database: Database, username: string): Account {
  const account = findAccount(database, username);
  if (account !== undefined) return account;
  const known = database.rows(accountRow, `${ACCOUNTS} WHERE approved`).map((other) => other.username);
  throw new WrongCall(`There is no profile ${quoted(username)}.${didYouMean(username, known)}`);
}

export function accountOf(database: Database, { id }: Identity): Account {
  const account = database.rows(accountRow, `${ACCOUNTS} WHERE id = ?`, [id]).at(0);
  if (account === undefined) throw new Failure('Your profile has been removed.');
  return account;
}

export const isAdministrator = (database: Database, who: Identity): boolean =>
  accountOf(database, who).role === 'administrator';

/** `deed` ends the sentence "Only an administrator may …". */
export function requireAdministrator(database: Database, who: Identity, deed: string): void {
  if (!isAdministrator(database, who)) throw new Failure(`Only an administrator may ${deed}.`);
}

function approvedAccount(database: Database, username: string): Account {
  const account = accountNamed(database, username);
  if (!account.approved)
    throw new Failure(`${quoted(account.username)} is waiting for an administrator's approval.`);
  return account;
}

/** Whether `identify` will want a password. */
export const needsPassword = (database: Database, username: string): boolean =>
  approvedAccount(database, username).password !== null;

/** Checks who someone is, for a seat or one command. It doesn't count as a login. */
export async function identify(database: Database, username: string, password = ''): Promise<Identity> {
  const account = approvedAccount(database, username);
  if (account.password !== null && !(await matchesHash(password, account.password)))
    throw new Failure(`That is not the password of ${quoted(account.username)}.`);
  return new Identity(account.id);
}
