import { INTERRUPTED } from '../output.ts';
import { quoted } from '@parlor/core';
import { type Database, identify, type Identity, needsPassword } from '@parlor/persistence';
import { Failure } from '@parlor/platform';
import { Option } from 'commander';

export const asOption = (): Option =>
  new Option('--as <username>', 'who acts; his password comes from PARLOR_PASSWORD or a prompt');

/** Undefined where there is no terminal to ask at. */
async function prompted(message: string): Promise<string | undefined> {
  if (!process.stdin.isTTY) return undefined;
  const { default: password } = await import('@inquirer/password');
  return password({ message }, { output: process.stderr }).catch((error: unknown) => {
    if (error instanceof Error && error.name === 'ExitPromptError') process.exit(INTERRUPTED);
    throw error;
  });
}

export async function actingAs(database: Database, username: string): Promise<Identity> {
  if (!needsPassword(database, username)) return identify(database, username);
  const password = process.env.PARLOR_PASSWORD || (await prompted(`Password of ${quoted(username)}:`));
  if (password === undefined)
    throw new Failure(`${quoted(username)} has a password. Set PARLOR_PASSWORD, or run this on a terminal.`);
  return identify(database, username, password);
}

/** The password of a new profile; empty for none. `PARLOR_PASSWORD` serves only one who signs himself up. */
export async function newPassword(username: string, signingUp: boolean): Promise<string> {
  const given = process.env.PARLOR_NEW_PASSWORD ?? (signingUp ? process.env.PARLOR_PASSWORD : undefined);
  if (given !== undefined) return given;
  const password = (await prompted(`New password of ${quoted(username)} (a player may have none):`)) ?? '';
  if (password !== '' && (await prompted('Once more:')) !== password)
    throw new Failure('The two passwords differ.');
  return password;
}
