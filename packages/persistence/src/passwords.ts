import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { Failure } from '@parlor/platform';
import * as z from 'zod';
import { jsonColumn } from './columns.ts';

export const LONGEST_PASSWORD = 200;

/** 32 MB, three times over. Each hash carries its own cost, so this may rise. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const MOST_MEMORY = 512 * 1024 * 1024;
const KEY_BYTES = 32;
const SALT_BYTES = 16;

const hashSchema = z.object({
  scrypt: z.object({ N: z.int().min(2), r: z.int().min(1), p: z.int().min(1) }),
  salt: z.hex(),
  key: z.hex().length(2 * KEY_BYTES),
});
type Hash = z.infer<typeof hashSchema>;

export const passwordColumn = jsonColumn(hashSchema).nullable();

function derive(password: string, salt: string, cost: Hash['scrypt']): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, { ...cost, maxmem: MOST_MEMORY }, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}

/** What is stored of a password. An empty one is none. */
export async function hashPassword(password: string): Promise<string | null> {
  if (password === '') return null;
  if ([...password].length > LONGEST_PASSWORD)
    throw new Failure(`A password has at most ${LONGEST_PASSWORD} characters.`);
  const salt = randomBytes(SALT_BYTES).toString('hex');
  const key = (await derive(password, salt, COST)).toString('hex');
  return JSON.stringify({ scrypt: COST, salt, key } satisfies Hash);
}

export async function matchesHash(password: string, { scrypt: cost, salt, key }: Hash): Promise<boolean> {
  return timingSafeEqual(await derive(password, salt, cost), Buffer.from(key, 'hex'));
}
