import { Failure } from '@parlor/platform';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { signUp } from './index.ts';
import { named, PASSWORD, scratchDatabase } from './testing/index.ts';

test('work that ends after the database was closed fails, and the process lives', async () => {
  const database = await scratchDatabase();
  const hashing = signUp(database, named('Ada', PASSWORD));
  database.close();
  await expect(hashing).rejects.toThrow(Failure);
});

test('SQLite has the mend of 3.51.3 for a WAL file that two processes write', async () => {
  const { version } = (await scratchDatabase()).row(z.any(), 'SELECT sqlite_version() AS version');
  expect(version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
});

test('a text with a NUL does not pass for its beginning', async () => {
  const database = await scratchDatabase();
  expect(database.row(z.any(), "SELECT ? = 'admin' AS same", ['admin\0x'])).toEqual({ same: 0 });
});
