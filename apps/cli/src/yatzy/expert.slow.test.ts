import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlor, parlorJson, refusal } from '../testing/index.ts';

test('solve works on several threads, and advise answers from its table', () => {
  const home = scratchFolder();
  expect(parlorJson(['solve', 'yatzy', '--workers', '3'], { home }).value).toBeCloseTo(248.4399893779, 9);

  const position = { open: ['yatzy'], upper: 70, dice: [6, 6, 1, 6, 6], throwsLeft: 1, note: 'ignored' };
  const input = JSON.stringify([position]);
  const [answer] = parlorJson(['advise', 'yatzy', '--position', '-'], { home, input });
  expect(answer).toMatchObject({ best: { keep: [6, 6, 6, 6] }, exact: true });
  expect(answer.value).toBeCloseTo(50 / 6, 9);

  const short = 'advise yatzy 14456 --throws-left 2'.split(' ');
  expect(parlor(short, { home }).stdout).toMatch(/keep 4 4 +246\.53 +ends in Fours/);
});

test('each order and bonus mark has its own table', () => {
  const home = scratchFolder();
  const forced = ['solve', 'yatzy', '--set', 'order=forced'];
  expect(parlorJson(forced, { home }).value).toBeCloseTo(122.5585273964, 9);
  expect(parlorJson([...forced, '--set', 'bonus-at=42'], { home }).value).toBeCloseTo(150.216796511, 9);
});

test('an upper sum that the filled boxes cannot make is refused', () => {
  const call = 'advise yatzy 13344 --filled fours --upper 10'.split(' ');
  expect(refusal(2, call)).toMatch(/10 cannot be made with fours filled. The nearest sums are 8 and 12/);
});

test('odds gives the chance of each box, and of two equal throws', () => {
  expect(parlor(['odds', 'yatzy']).stdout).toMatch(/Yatzy +0\.08% +4\.60%[^]+0\.006353238/);
});
