import { tmpdir } from 'node:os';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inlinePool } from '@parlor/platform';
import { afterAll } from 'vitest';
import { SolverCache } from '../tables/index.ts';

/** A store for one test file: it builds each table once, on this thread. */
export function scratchStore() {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-tables-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return new SolverCache({ folder, pool: inlinePool });
}
