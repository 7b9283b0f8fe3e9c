import { createHash } from 'node:crypto';
import type { Pool } from '@parlor/platform';

/** What a solver is lent. */
export interface BuildContext {
  readonly pool: Pool;
  /** Tells how much of the work is done, from 0 to 1. */
  readonly progress: (share: number) => void;
}

/** A table of numbers that is computed on first need, and then cached. */
export interface SolverTableSpec {
  /** From `tableKey`. */
  readonly key: string;
  /** For the progress bar, such as "Solving Yatzy". */
  readonly title: string;
  /** Its key will never be met again, so it is kept in memory alone. */
  readonly transient?: boolean;
  /** Does its heavy work in the pool, so that the calling thread stays free. */
  readonly build: (context: BuildContext) => Promise<Float64Array>;
}

const KEY_DIGITS = 16;
/** A bot asks for its table in every match, and a hash would take longer than many a game. */
const digests = new Map<string, string>();

/**
 * A table's name, with its version, and a hash of the rules that it is built from. Give it all that the builder
 * is given, so that a new setting can never meet an old table.
 */
export function tableKey(name: string, rules: unknown): string {
  const text = JSON.stringify(rules);
  const digest = digests.get(text) ?? createHash('sha256').update(text).digest('hex').slice(0, KEY_DIGITS);
  digests.set(text, digest);
  return `${name}-${digest}`;
}

/** Loaded tables by key. They lie in shared memory, so handing them to a thread copies nothing. */
export type SolverTables = Readonly<Record<string, Float64Array>>;

export function tableFrom(tables: SolverTables, { key }: SolverTableSpec): Float64Array {
  if (!(key in tables)) throw new Error(`The table ${key} was not loaded.`);
  return tables[key];
}
