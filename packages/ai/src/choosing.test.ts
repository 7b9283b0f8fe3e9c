import { range } from '@parlor/core';
import { expect, test } from 'vitest';
import { bestByHalving } from './choosing.ts';

test('halving finds a small lead under luck that all choices share, and tries the best most often', () => {
  const tried = range(8).map(() => 0);
  const trial = (choice, deal) => {
    tried[choice]++;
    return 100 * Math.sin(deal) - Math.abs(choice - 2.9);
  };
  expect(bestByHalving(range(8), trial, (_round, _rounds, trials) => trials < 16)).toBe(3);
  expect(tried).toEqual([2, 6, 14, 14, 6, 2, 2, 2]);
});

test('without a budget each choice still gets one trial', () => {
  expect(bestByHalving([1, 5, 2], Number, () => false)).toBe(5);
});
