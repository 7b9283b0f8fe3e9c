import { join } from 'node:path';
import { ALL_GAMES } from '@parlor/arena/testing';
import { inlinePool } from '@parlor/platform';
import { RUN_FOLDER } from '@parlor/platform/testing';
import { onTestFinished } from 'vitest';
import { Reviewer } from '../progress/index.ts';

/** A reviewer on this thread, with the tables of the whole run. A bug that it meets fails the test. */
export function scratchReviewer(database, options = {}) {
  const onError = (error) => {
    throw error;
  };
  const cacheFolder = join(RUN_FOLDER, 'tables');
  const reviewer = new Reviewer({
    database,
    games: ALL_GAMES,
    pool: inlinePool,
    cacheFolder,
    onError,
    ...options,
  });
  onTestFinished(() => reviewer.close());
  return reviewer;
}
