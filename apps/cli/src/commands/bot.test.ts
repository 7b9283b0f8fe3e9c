import { AMPLE_MS, testBot } from '@parlor/arena/outside/testing';
import { expect, test } from 'vitest';
import { parlor, refusal } from '../testing/index.ts';

const AMPLE = ['--time-limit', String(AMPLE_MS)];

test('check explains a fault with the lines and standard error', () => {
  const { status, stdout } = parlor([
    'bot',
    'check',
    'mia',
    testBot('rubbish').command,
    '--games',
    '1',
    ...AMPLE,
  ]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /not JSON.*\n +sent +\{"type":"decide".*\n +received +thinking \[2J\n +stderr +asked \d+\n1 fault/,
  );
});

test.each([
  ['no-such-program', 'no such file or directory'],
  ['node no-such-bot.js', 'Cannot find module'],
])('the command %j stops the run at once', (command, cause) => {
  expect(refusal(1, ['tournament', 'mia', '--bot', `a=${command}`, '--players', 'a,honest'])).toContain(
    cause,
  );
});
