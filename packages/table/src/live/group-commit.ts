import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { type Database, isBusy } from '@parlor/persistence';

/** Another process holds the lock for a moment at each of its writes. Longer than this is trouble. */
const LOCK_TRIES = 100;
const LOCK_PAUSE_MS = 10;

interface Waiting {
  readonly work: () => void;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Stores what many tables wrote in one turn of the event loop in one transaction, which costs little more
 * than one of them alone. It never blocks on a lock. Work may be run again after a rollback.
 */
export function groupCommit(database: Database): (work: () => void) => Promise<void> {
  let waiting: Waiting[] = [];

  async function store(group: readonly Waiting[]): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        database.writeAtOnce(() => group.forEach(({ work }) => work()));
        return group.forEach(({ resolve }) => resolve());
      } catch (error) {
        if (isBusy(error) && tries < LOCK_TRIES) await sleep(LOCK_PAUSE_MS);
        else if (isBusy(error) || group.length === 1) return group.forEach(({ reject }) => reject(error));
        // One table's fault must not fail the others.
        else return group.forEach((one) => void store([one]));
      }
    }
  }

  async function storeSoon(): Promise<void> {
    await nextTurn();
    const group = waiting;
    waiting = [];
    await store(group);
  }

  return (work) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ work, resolve, reject }) === 1) void storeSoon();
    });
}
