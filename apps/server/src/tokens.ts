import { createHash, randomBytes } from 'node:crypto';
import type { Database } from '@parlor/persistence';
import { type RemoteProfile, tokenHolder } from '@parlor/persistence/served';

const TOKEN_BYTES = 24;

export const newToken = (): string => randomBytes(TOKEN_BYTES).toString('base64url');

/** All that is kept of a token. It is too random to need a salt or a slow hash. */
export const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** A profile is one member of a table from all its devices. */
export const profileMember = ({ identity }: RemoteProfile): string => `profile ${identity.id}`;

/** Whom a seat's token stands for at a table. A guest is known by the token's hash. */
export function memberOf(database: Database, code: string, token: string): string {
  const hash = hashOf(token);
  const holder = tokenHolder(database, hash, code);
  return holder ? profileMember(holder) : hash;
}
