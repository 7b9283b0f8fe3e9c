import { type Pool, threadPool } from '@parlor/platform';

/** Lends worker threads to the work, and ends them after it. By default there is one a core. */
export async function withThreads<Value>(
  size: number | undefined,
  work: (pool: Pool) => Promise<Value>,
): Promise<Value> {
  // The build puts the worker beside this code.
  const pool = threadPool(new URL('worker.js', import.meta.url), size);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
