import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlor, refusal } from '../testing/index.ts';

const words = (line: string) => line.split(' ');

test('the text has a histogram, and says how many games were unfinished', () => {
  const { stdout } = parlor(words('simulate farkle --player easy --count 500 --max-turns 12 --seed 1'));
  expect(stdout).toMatch(
    /^Turns to the target +games +share\n[^]*█{44}[^]*\nmean +\d+\.\d\d\n[^]*Unfinished, .*: \d+ games/,
  );
});

test.each([
  ['simulate risk --player random', 'Risk cannot be played alone'],
  ['simulate yatzy', '--player BOT'],
  ['simulate yatzy --player gredy', 'Did you mean "greedy"?'],
  ['simulate yatzy --player greedy --count 0', 'whole number from 1'],
  ['simulate yatzy --player greedy --report out.pdf', 'must end in'],
  ['simulate yatzy --player greedy --count 2000000 --report out.xlsx', 'Use a CSV'],
  ['tournament farkle --players easy,easy --games 2000000 --report out.xlsx', 'Use a CSV'],
])('%s is a wrong call', (line, message) => {
  expect(refusal(2, words(line), { cwd: scratchFolder() })).toContain(message);
});
