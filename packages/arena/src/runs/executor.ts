import { SolverCache, type SolverTables } from '@parlor/ai';
import type { Pool } from '@parlor/platform';
import pLimit from 'p-limit';
import { tablesFor } from '../lineup.ts';
import { NO_OUTSIDE, type Outside, withinFileLimit } from '../outside/index.ts';
import type { BatchResult, Job } from './batch.ts';
import { batchTask } from './play-batch.ts';

/** Where batches are played. */
export interface Executor {
  /** How many batches it plays at once. The runner hands it a few times as many. */
  readonly size: number;
  /** The signal tells that the result is no longer wanted; the promise may then reject. */
  readonly play: (job: Job, signal: AbortSignal) => Promise<BatchResult>;
}

/** `tables` are those that the run's bots play from (see `tablesFor`), or a cache that gives each job its own. */
export function poolExecutor(
  pool: Pool,
  tables: SolverTables | SolverCache = {},
  outside: Outside = NO_OUTSIDE,
): Executor {
  // Jobs wait here, not in the pool, so that a stopped run leaves no backlog to the pool's next user.
  const limited = withinFileLimit(outside, pool.size);
  const limit = pLimit(pool.size);
  return {
    size: pool.size,
    play: (job, signal) =>
      limit(async () => {
        signal.throwIfAborted();
        const own =
          tables instanceof SolverCache
            ? await tables.load(tablesFor(job.game, job.settings, job.players))
            : tables;
        return pool.run(batchTask, { ...job, tables: own, outside: limited });
      }),
  };
}
