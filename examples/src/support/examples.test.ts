import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';

const folder = new URL('../', import.meta.url);
const programs = readdirSync(folder).filter((file) => file.endsWith('.ts') && file !== 'all.ts');

test.each(programs)('%s passes its own checks, and all.ts runs it', async (file) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  log.mockClear();
  await import(new URL(file, folder).href);
  expect(log.mock.calls.length).toBeGreaterThan(2);
  expect(readFileSync(new URL('all.ts', folder), 'utf8')).toContain(`import('./${file}')`);
});
