import { execFileSync } from 'node:child_process';
import { testWithProgram } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { shellLine, shellWord } from './command.ts';

const QUOTED = [
  ['mine=Åsa.py', 'mine=Åsa.py'],
  ['a,b', '"a,b"'],
  ["O'Brien (1) & co.py", `"O'Brien (1) & co.py"`],
  [String.raw`C:\My Bots\a.py`, String.raw`"C:\My Bots\a.py"`],
  ['=1', '"=1"'],
  ['', '""'],
  ['$(x)', "'$(x)'"],
  ['`x`', "'`x`'"],
  [`"it's"`, `'"it'\\''s"'`],
  ['bots\\', "'bots\\'"],
  [String.raw`\\lab\bots`, String.raw`'\\lab\bots'`],
];

test.each(QUOTED)('%s is typed as %s', (word, typed) => {
  expect(shellWord(word)).toBe(typed);
});

testWithProgram('bash')('each word survives a shell', () => {
  const words = QUOTED.map(([word]) => word);
  const line = shellLine(['printf', '%s\n', ...words]);
  expect(execFileSync('bash', ['-c', line], { encoding: 'utf8' })).toBe(`${words.join('\n')}\n`);
});
