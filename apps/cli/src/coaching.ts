import { TableStore } from '@parlor/ai';
import type { CoachingMeans } from '@parlor/arena/coaching';
import { type Pool, userFolders } from '@parlor/platform';
import { startProgress } from '@parlor/tournament';
import { warn } from './output.ts';
import { withThreads } from './threads.ts';

export const tableStore = (pool: Pool, fresh = false): TableStore =>
  new TableStore({ folder: userFolders().cache, pool, fresh, warn });

/** Lends threads and the cached tables to the work, with a progress bar for whatever must be computed. */
export function withCoaching<Value>(
  { workers, fresh }: { readonly workers?: number; readonly fresh?: boolean },
  work: (means: CoachingMeans) => Promise<Value>,
): Promise<Value> {
  const progress = startProgress();
  const onProgress = (title: string, share: number): void => progress.update(share, title);
  return withThreads(workers, (pool) => work({ pool, tables: tableStore(pool, fresh), onProgress })).finally(
    progress.end,
  );
}
