import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { Failure, type Pool, writeWhole } from '@parlor/platform';
import type { SolverTables, SolverTableSpec } from './table.ts';

const DIGEST_BYTES = 32;

interface StoreOptions {
  /** The cache. */
  readonly folder: string;
  readonly pool: Pool;
  /** Where tables are held in memory, to share them with other caches. */
  readonly loaded?: Map<string, Promise<Float64Array>>;
  /** Builds each table again, whatever the cache holds. */
  readonly fresh?: boolean;
  /** How many tables stay in memory: those last asked for. Left out, all do. */
  readonly keep?: number;
  /** Hears of a cache that cannot be written. The table is used all the same. */
  readonly warn?: (message: string) => void;
}

/** Called only for a table that must be built. */
export type OnProgress = (title: string, share: number) => void;

/** The key is hashed too, so a file under the wrong name counts as damaged. */
const digestOf = (key: string, bytes: Uint8Array): Buffer =>
  createHash('sha256').update(key).update(bytes).digest();

function inSharedMemory(bytes: Uint8Array): Float64Array {
  const memory = new SharedArrayBuffer(bytes.length);
  new Uint8Array(memory).set(bytes);
  return new Float64Array(memory);
}

/** Reads straight into shared memory. Undefined if the file is damaged. */
async function readTable(file: string, key: string): Promise<Float64Array | undefined> {
  const handle = await open(file);
  try {
    const bytes = new Uint8Array(new SharedArrayBuffer((await handle.stat()).size));
    await handle.read(bytes, 0, bytes.length, 0);
    const whole = digestOf(key, bytes.subarray(DIGEST_BYTES)).equals(bytes.subarray(0, DIGEST_BYTES));
    return whole ? new Float64Array(bytes.buffer, DIGEST_BYTES) : undefined;
  } finally {
    await handle.close();
  }
}

/** Gives tables from memory, else from the cache, else by building them. A cached file is a digest, then the numbers. */
export class SolverCache {
  private readonly loaded: Map<string, Promise<Float64Array>>;
  private readonly watchers = new Set<OnProgress>();

  constructor(private readonly options: StoreOptions) {
    this.loaded = options.loaded ?? new Map<string, Promise<Float64Array>>();
  }

  async load(specs: readonly SolverTableSpec[], onProgress?: OnProgress): Promise<SolverTables> {
    const tables: Record<string, Float64Array> = {};
    if (onProgress) this.watchers.add(onProgress);
    try {
      for (const spec of specs) {
        const table = this.loaded.get(spec.key) ?? this.readOrBuild(spec);
        this.loaded.delete(spec.key);
        this.loaded.set(spec.key, table);
        if (this.loaded.size > (this.options.keep ?? Infinity))
          this.loaded.delete([...this.loaded.keys()][0]);
        tables[spec.key] = await table;
      }
    } finally {
      if (onProgress) this.watchers.delete(onProgress);
    }
    return tables;
  }

  private async readOrBuild({ key, title, transient, build }: SolverTableSpec): Promise<Float64Array> {
    const { folder, pool, fresh, warn } = this.options;
    const file = join(folder, `${key}.table`);
    // A file that is missing, unreadable or damaged is simply built again.
    const cached = fresh ? undefined : await readTable(file, key).catch(() => undefined);
    if (cached) return cached;
    const progress = (share: number): void => this.watchers.forEach((watcher) => watcher(title, share));
    progress(0);
    const built = await build({ pool, progress });
    if (transient) return built;
    const bytes = new Uint8Array(built.buffer, built.byteOffset, built.byteLength);
    await writeWhole(file, Buffer.concat([digestOf(key, bytes), bytes])).catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
      warn?.(`${error.message} The table will be computed again next time.`);
    });
    progress(1);
    return built.buffer instanceof SharedArrayBuffer ? built : inSharedMemory(bytes);
  }
}
