import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlor, parlorJson, refusal } from '../testing/index.ts';

test('solve works on several threads, and advise answers from its table', () => {
  const home = scratchFolder();
  expect(parlorJson(['solve', 'farkle', '--workers', '3'], { home }).value).toBeCloseTo(0.551415841598, 9);

  const input = JSON.stringify([{ me: 0, opponent: 0, turnTotal: 400, roll: [5], note: 'ignored' }]);
  const [answer] = parlorJson(['advise', 'farkle', '--position', '-'], { home, input });
  expect(answer).toMatchObject({ best: { keep: [5], then: 'roll' }, exact: true });
  expect(answer.value).toBeCloseTo(0.6386204674, 9);

  const short = 'advise farkle 1 2 2 6 --turn-total 150 --me 3450 --opponent 600'.split(' ');
  expect(parlor(short, { home }).stdout).toMatch(/keep 1 and bank +98\.35% +saves 250/);
});

test('the three-farkle penalty is estimated, never solved', () => {
  const set = ['--set', 'three-farkles=on', '--set', 'target=1000'];
  expect(refusal(2, ['solve', 'farkle', ...set])).toMatch(/not solved with three-farkles=on/);
  expect(parlorJson(['advise', 'farkle', '113344', ...set]).exact).toBe(false);
});

test('advise refuses a farkle', () => {
  expect(refusal(2, ['advise', 'farkle', '223346'])).toMatch(/Nothing scores in 2 2 3 3 4 6/);
});

test('odds follow the settings', () => {
  const { throws } = parlorJson(['odds', 'farkle', '--set', 'combos=three-pairs']);
  expect(throws[5]).toMatchObject({ dice: 6, farkles: 1080, outOf: 46656 });
});
