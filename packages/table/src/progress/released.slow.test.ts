import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE_FILE, identify, storedProgress } from '@parlor/persistence';
import { scratchDatabase } from '@parlor/persistence/testing';
import { inlinePool } from '@parlor/platform';
import { REPOSITORY, scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { scratchReviewer } from '../testing/index.ts';
import { readTask } from './index.ts';

const FIXTURES = join(REPOSITORY, 'packages/persistence/src/fixtures');

test('the games of version 0.1.0 get their progress, the latest first', async () => {
  const folder = scratchFolder();
  copyFileSync(join(FIXTURES, '0.1.0', DATABASE_FILE), join(folder, DATABASE_FILE));
  const database = await scratchDatabase(folder);
  const read = [];
  const run = (task, input) => {
    if (task === readTask) read.push(input.game.name);
    return inlinePool.run(task, input);
  };
  await scratchReviewer(database, { pool: { ...inlinePool, run } }).catchUp();
  expect(read).toEqual(['mancala', 'mancala', 'mia', 'yatzy', 'farkle', 'risk']);

  const [mancala, ...others] = storedProgress(database, await identify(database, '棋手'));
  expect(others.map(({ game, reviewed, cost }) => [game, reviewed, cost > 0])).toEqual(
    read.slice(2).map((game) => [game, 1, true]),
  );
  // The last game is known only to have been assisted, so none of its moves can be called the player's own.
  expect(mancala.recent.map(({ number, decisions }) => [number, decisions > 0])).toEqual([
    [5, true],
    [6, false],
  ]);
  expect(mancala.bests).toContainEqual(expect.objectContaining({ kind: 'score', number: 5, runnerUp: null }));
});
