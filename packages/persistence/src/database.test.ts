import { Failure } from '@parlor/platform';
import { expect, test } from 'vitest';
import { signUp } from './index.ts';
import { named, PASSWORD, scratchDatabase } from './testing/index.ts';

test('work that ends after the database was closed fails, and the process lives', async () => {
  const database = await scratchDatabase();
  const hashing = signUp(database, named('Ada', PASSWORD));
  database.close();
  await expect(hashing).rejects.toThrow(Failure);
});
