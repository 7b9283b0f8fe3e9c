import { SolverCache } from '@parlor/ai';
import type { CoachingDependencies } from '@parlor/arena/coaching';
import { type Pool, userFolders } from '@parlor/platform';
import { startProgress } from '@parlor/tournament';
import { warn } from './output.ts';
import { withThreads } from './threads.ts';

export const solverCache = (pool: Pool, fresh = false): SolverCache =>
  new SolverCache({ folder: userFolders().cache, pool, fresh, warn });

/** Lends threads and the cached tables to the work, with a progress bar for whatever must be computed. */
export function withCoaching<Value>(
  { workers, fresh }: { readonly workers?: number; readonly fresh?: boolean },
  work: (dependencies: CoachingDependencies) => Promise<Value>,
): Promise<Value> {
  const progress = startProgress();
  const onProgress = (title: string, share: number): void => progress.update(share, title);
  return withThreads(workers, (pool) => work({ pool, tables: solverCache(pool, fresh), onProgress })).finally(
    progress.end,
  );
}
