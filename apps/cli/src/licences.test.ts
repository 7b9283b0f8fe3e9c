import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PARLOR } from './testing/index.ts';

const read = (file) => readFileSync(join(dirname(PARLOR), file), 'utf8');

test('the licence notice has every package that is bundled', () => {
  const notice = read('THIRD-PARTY-LICENCES.txt');
  const listed = Array.from(notice.matchAll(/^== (\S+) /gm), ([, name]) => name);
  // A bundle names each source file in a comment, unless it is minified, as the pages are.
  const bundled = readdirSync(dirname(PARLOR), { recursive: true })
    .filter((file) => /\.[cm]?js$/.test(file))
    .flatMap((file) => [...read(file).matchAll(/^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm)])
    .map(([, name]) => name);
  expect(bundled).toContain('commander');
  expect(listed).toEqual(expect.arrayContaining([...new Set(bundled), 'react-dom']));
  expect(notice).toContain('SIL OPEN FONT LICENSE');
});
