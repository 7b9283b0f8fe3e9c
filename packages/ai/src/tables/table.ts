import type { Pool } from '@parlor/platform';

/** What a solver is lent. */
export interface BuildContext {
  readonly pool: Pool;
  /** Tells how much of the work is done, from 0 to 1. */
  readonly progress: (share: number) => void;
}

/** A table of numbers that is computed on first need, and then cached. */
export interface SolverTableSpec {
  /** Names the game, the settings that matter and the table's version, such as `yatzy-free-63-v1`. */
  readonly key: string;
  /** For the progress bar, such as "Solving Yatzy". */
  readonly title: string;
  /** Does its heavy work in the pool, so that the calling thread stays free. */
  readonly build: (context: BuildContext) => Promise<Float64Array>;
}

/** Loaded tables by key. They lie in shared memory, so handing them to a thread copies nothing. */
export type SolverTables = Readonly<Record<string, Float64Array>>;

export function tableFrom(tables: SolverTables, { key }: SolverTableSpec): Float64Array {
  if (!(key in tables)) throw new Error(`The table ${key} was not loaded.`);
  return tables[key];
}
