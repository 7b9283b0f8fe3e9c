import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_NAMES } from '@parlor/arena/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlor } from './testing/index.ts';

/** The games whose rules a command loads. The bundle names each source file in a comment. */
function gamesLoadedBy(args) {
  const coverage = scratchFolder();
  expect(parlor(args, { env: { NODE_V8_COVERAGE: coverage } }).status).toBe(0);
  const code = readdirSync(coverage)
    .flatMap((name) => JSON.parse(readFileSync(join(coverage, name), 'utf8')).result)
    .filter(({ url }) => url.startsWith('file:'))
    .map(({ url }) => readFileSync(new URL(url), 'utf8'))
    .join('');
  return GAME_NAMES.filter((game) => code.includes(`// packages/core/src/${game}/`));
}

// A named re-export in a barrel is enough to make the bundler load all that the barrel offers.
test.each([
  ['--help', []],
  ['advise mia 43', ['mia']],
])('%s loads no game but %j', (command, games) => {
  expect(gamesLoadedBy(command.split(' '))).toEqual(games);
});
