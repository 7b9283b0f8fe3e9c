import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeFolder } from '@parlor/platform';
import { Database, isBusy } from '../database.ts';

export interface RunLock {
  readonly release: () => void;
  /** Also removes the lock's file: for a run that has no games left to play. */
  readonly retire: () => void;
}

/**
 * Takes a run for this process, or gives undefined if another has it. The lock is an open transaction on an empty
 * file, so the operating system frees it however the process ends.
 */
export async function lockRun(database: Database, id: string): Promise<RunLock | undefined> {
  const folder = join(dirname(database.file), 'locks');
  await makeFolder(folder);
  const lock = await Database.connect(join(folder, `run-${encodeURIComponent(id)}`));
  try {
    lock.script('PRAGMA busy_timeout = 0; PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
  } catch (error) {
    lock.close();
    if (isBusy(error)) return undefined;
    throw error;
  }
  return {
    release: () => lock.close(),
    retire: () => {
      lock.close();
      rmSync(lock.file, { force: true });
    },
  };
}
