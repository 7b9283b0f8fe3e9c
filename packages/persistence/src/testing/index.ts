import { scratchFolder } from '@parlor/platform/testing';
import { onTestFinished } from 'vitest';
import { createUser, identify, openDatabase, signUp } from '../index.ts';

export * from './games.ts';
export * from './photos.ts';

export const PASSWORD = 'open sesame';

/** A database that is closed when the running test ends. */
export async function scratchDatabase(folder = scratchFolder()) {
  const database = await openDatabase(folder);
  onTestFinished(() => database.close());
  return database;
}

export const named = (username: string, password?: string) => ({
  username,
  firstName: '',
  lastName: '',
  password,
});

/** The administrator Ada, who has `PASSWORD`, and the players Bo and Cy, who have none. */
export async function household(folder?: string) {
  const database = await scratchDatabase(folder);
  const ada = await signUp(database, named('Ada', PASSWORD));
  for (const username of ['Bo', 'Cy']) await createUser(database, ada, named(username), 'player');
  return { database, ada, bo: await identify(database, 'Bo'), cy: await identify(database, 'Cy') };
}
