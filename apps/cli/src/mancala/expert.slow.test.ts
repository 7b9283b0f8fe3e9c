import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlor, parlorJson, refusal } from '../testing/index.ts';

test('solve gives the starter 45:3', () => {
  expect(parlorJson(['solve', 'mancala'])).toMatchObject({ value: 42, scores: [45, 3] });
});

test('solve refuses a game that would take too long', () => {
  expect(refusal(2, ['solve', 'mancala', '--set', 'mode=kalah', '--set', 'stones=6'])).toContain('too long');
});

test("advise gives south's margin, with the mover's best first, in both forms", () => {
  const home = scratchFolder();
  const set = ['--set', 'mode=kalah', '--set', 'stones=1'];
  const start = { south: [1, 1, 1, 1, 1, 1], north: [1, 1, 1, 1, 1, 1], stores: [0, 0], note: 'ignored' };
  const input = JSON.stringify(['south', 'north'].map((toMove) => ({ ...start, toMove })));
  expect(parlorJson(['advise', 'mancala', '--position', '-', ...set], { home, input })).toMatchObject([
    { value: 2, exact: true },
    { value: -2, exact: true },
  ]);
  expect(parlor(['advise', 'mancala', '111111', '111111', ...set], { home }).stdout).toMatch(
    /^Best: hole \d\..*\(exact\)[^]*\+2 +banks/,
  );
});

test('advise refuses an impossible position', () => {
  expect(refusal(2, ['advise', 'mancala', '444444', '444443'])).toContain('47 stones');
});

test('a balanced opening is refused in kalah', () => {
  const set = ['--set', 'mode=kalah', '--set', 'opening=balanced'];
  expect(refusal(2, ['tournament', 'mancala', '--players', 'random,greedy', ...set])).toContain(
    'needs relays',
  );
});
