import { expect, test } from 'vitest';
import { accept, refuse } from './result.ts';
import { mapTarget } from './risk/map/testing/fuzz/index.ts';
import { fuzz, recordTarget } from './testing/fuzz/index.ts';

test.each([
  ['maps', mapTarget],
  ['records', recordTarget],
])('damaged %s are refused in one line, or can be played', (_, target) => {
  const { faults, accepted } = fuzz(target(), 2000);
  expect(faults).toEqual([]);
  expect(accepted).toBeGreaterThan(400);
});

test.each([
  ['throws', () => JSON.parse('')],
  ['refuses in two lines', () => refuse('No.\nNever.')],
  ['echoes an escape', () => refuse('\x1b[2J')],
  ['accepts what is of no use', () => accept(() => JSON.parse(''))],
])('a parser that %s is found out', (_, read) => {
  expect(fuzz({ usedOneIn: 1, attempt: () => ({ input: '', read }) }, 3).faultCount).toBe(3);
});
