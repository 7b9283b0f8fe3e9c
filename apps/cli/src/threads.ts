import { type Pool, threadPool } from '@parlor/platform';

/** By default there is one thread a core. The build puts the worker beside this code. */
export const newPool = (size?: number): Pool => threadPool(new URL('worker.js', import.meta.url), size);

/** Lends worker threads to the work, and ends them after it. */
export async function withThreads<Value>(
  size: number | undefined,
  work: (pool: Pool) => Promise<Value>,
): Promise<Value> {
  const pool = newPool(size);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
