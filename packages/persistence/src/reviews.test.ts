import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import {
  countUnreviewed,
  DATABASE_FILE,
  gameToReview,
  identify,
  nextToReview,
  storedProgress,
  storeReview,
} from './index.ts';
import { scratchDatabase } from './testing/index.ts';

test('games of Risk that were graded step by step wait for a new review, and other games keep theirs', async () => {
  const folder = scratchFolder();
  copyFileSync(new URL(`fixtures/0.1.0/${DATABASE_FILE}`, import.meta.url), join(folder, DATABASE_FILE));
  const before = await scratchDatabase(folder);
  const review = { decisions: 20, bestMoves: 10, cost: 1, luck: 1, exact: false, slips: [], blunders: [] };
  const result = { review, entries: [{ rules: '', kind: 'cost', value: 0.05 }] };
  for (let id = nextToReview(before); id !== undefined; id = nextToReview(before))
    storeReview(before, gameToReview(before, id), () => result);
  const reviewed = storedProgress(before, await identify(before, '棋手'));
  before.script('PRAGMA user_version = 4');

  const after = await scratchDatabase(folder);
  const who = await identify(after, '棋手');
  expect(storedProgress(after, who)).toEqual(reviewed.filter(({ game }) => game !== 'risk'));
  expect([countUnreviewed(after), countUnreviewed(after, who, 'risk')]).toEqual([1, 1]);
});
