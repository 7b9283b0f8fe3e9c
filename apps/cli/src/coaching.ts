import { SolverCache } from '@parlor/ai';
import type { CoachingDependencies } from '@parlor/arena/coaching';
import { type Pool, userFolders } from '@parlor/platform';
import { startProgress } from '@parlor/tournament';
import { warn } from './output.ts';
import { withThreads } from './threads.ts';

export const solverCache = (pool: Pool, fresh = false, keep?: number): SolverCache =>
  new SolverCache({ folder: userFolders().cache, pool, fresh, keep, warn });

/** Lends threads and the cached tables to the work, with a progress bar for whatever must be computed. */
export function withCoaching<Value>(
  { workers, fresh, keep }: { readonly workers?: number; readonly fresh?: boolean; readonly keep?: number },
  work: (dependencies: CoachingDependencies) => Promise<Value>,
): Promise<Value> {
  const progress = startProgress();
  const onProgress = (title: string, share: number): void => progress.update(share, title);
  return withThreads(workers, (pool) =>
    work({ pool, tables: solverCache(pool, fresh, keep), onProgress }),
  ).finally(progress.end);
}
