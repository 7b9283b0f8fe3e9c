import { expect, test } from 'vitest';
import { chooseName, hedgedPercent, nearestName, printable } from './words.ts';

test('printable text keeps every script, and loses what would steer a terminal', () => {
  expect(printable('Zoë 李\x1b]0;x\x07\x9b2J\u202e\r\nb')).toBe('Zoë 李]0;x2J b');
});

test.each([
  ['agressive', 'aggressive'],
  ['AGG', 'aggressive'],
  ['rnadom', 'random'],
  ['xyzzy', undefined],
])('the name nearest to %s is %s', (typed, nearest) => {
  expect(nearestName(typed, ['aggressive', 'random', 'ab'])).toBe(nearest);
});

test('a name is found in any letter case, with accents composed or not', () => {
  expect(chooseName('map', ' QUE\u0301BEC', ['Québec'])).toEqual({ ok: true, value: 'Québec' });
});

test.each([
  [0, 0, '<1%'],
  [0.01, 0, '1%'],
  [0.99, 0, '99%'],
  [0.991, 0, '>99%'],
  [0.991, 1, '99.1%'],
  [1, 2, '>99.99%'],
])('a chance of %d to %d decimals is hedged as %s', (chance, decimals, words) => {
  expect(hedgedPercent(chance, decimals)).toBe(words);
});
