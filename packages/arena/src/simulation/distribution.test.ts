import { range, sum } from '@parlor/core';
import { expect, test } from 'vitest';
import { binsOf, figuresOf } from './distribution.ts';

const once = (values) => values.map((value) => ({ value, games: 1 }));
const ANY = [-Infinity, Infinity] as const;

test('the figures of 2 4 4 4 5 5 7 9', () => {
  const histogram = [
    [2, 1],
    [4, 3],
    [5, 2],
    [7, 1],
    [9, 1],
  ].map(([value, games]) => ({ value, games }));
  expect(figuresOf(histogram, ANY)).toMatchObject({
    mean: 5,
    deviation: Math.sqrt(32 / 7),
    min: 2,
    median: 4.5,
    max: 9,
  });
});

test.each([
  [2, 12.706],
  [6, 2.571],
  [7, 2.447],
  [11, 2.228],
  [31, 2.042],
  [1001, 1.962],
])('the interval of %i games reaches %f standard errors, as Student has it', (count, t) => {
  const { mean, meanInterval, deviation } = figuresOf(once(range(count)), ANY);
  expect(((meanInterval[1] - mean) * Math.sqrt(count)) / deviation).toBeCloseTo(t, 2);
});

test('bins are round, few enough, without gaps, and hold every game', () => {
  expect(binsOf(once([99, 100, 161]), 5)).toEqual([
    { from: 80, to: 99, games: 1 },
    { from: 100, to: 119, games: 1 },
    { from: 120, to: 139, games: 0 },
    { from: 140, to: 159, games: 0 },
    { from: 160, to: 179, games: 1 },
  ]);
  for (const most of [2, 7, 36, 500]) {
    const bins = binsOf(once(range(333).map((value) => value * 3 + 17)), most);
    expect(bins.length).toBeLessThanOrEqual(most);
    expect(sum(bins.map(({ games }) => games))).toBe(333);
  }
});
