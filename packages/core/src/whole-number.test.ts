import { expect, test } from 'vitest';
import { groupingAdvice, readWholeNumber } from './whole-number.ts';

test.each([
  ['0', 0],
  ['007', 7],
  [' 500 ', 500],
  ['1,500', 1500],
  ['1,000,000', 1_000_000],
  ['1_000_000', 1_000_000],
  ["10'000", 10_000],
  ['250 000', 250_000],
  ['5\u202f000', 5000],
])('%j is %i', (typed, number) => {
  expect([readWholeNumber(typed), groupingAdvice(typed)]).toEqual([number, '']);
});

test.each(['0,500', '00,500', '01_000', '1,5', '1,0000', '1000,000', '1,000_000', '1,,000', ',500', '500,'])(
  '%j is grouped badly',
  (typed) => {
    expect(readWholeNumber(typed)).toBeUndefined();
    expect(groupingAdvice(typed)).toContain('only group thousands');
  },
);

test.each(['', ',', 'ten', '1.5', '1.000', '-1', '1e3', '0x10', '1x000'])(
  '%j is no whole number',
  (typed) => {
    expect([readWholeNumber(typed), groupingAdvice(typed)]).toEqual([undefined, '']);
  },
);
