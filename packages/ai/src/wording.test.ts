import { hedgedPercent } from '@parlor/core';
import { expect, test } from 'vitest';
import { withSign } from './wording.ts';

test.each([
  [0, 0, '<1%'],
  [0.01, 0, '1%'],
  [0.614, 0, '61%'],
  [0.99, 0, '99%'],
  [0.996, 0, '>99%'],
  [1, 0, '>99%'],
  [0.0004, 1, '<0.1%'],
  [0.99996, 2, '>99.99%'],
])('a chance of %d with %i decimals reads %s', (chance, decimals, words) => {
  expect(hedgedPercent(chance, decimals)).toBe(words);
});

test('only a value that shows has a sign', () => {
  const shown = [4.5, -4.5, -0.01, 0].map((value) => withSign(value, (size) => size.toFixed(1)));
  expect(shown).toEqual(['+4.5', '−4.5', '0.0', '0.0']);
});
