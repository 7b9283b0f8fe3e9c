// Vitest's global set-up: a folder for what outlives one test file, such as solved tables.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function makeRunFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-tests-'));
  process.env.PARLOR_RUN_FOLDER = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
