import { range } from '@parlor/core';
import { expect, test } from 'vitest';
import { placesWithin, reviewOf } from './index.ts';

const scale = { blunder: 0.06, contested: true };
const standing = (...values) => ({ exact: false, values });
const step = (seat, move, label, cost, after) => ({
  ...{ seat, move, after, left: false, luck: [0, 0, 0] },
  verdict: { played: { label, value: 0.5 - cost }, best: { value: 0.5 }, cost, grade: 'good', exact: false },
});

test('a move of many steps gets one verdict, at its costliest step', () => {
  const even = standing(0.5, 0.5, 0);
  const { decisions, accounts } = reviewOf(scale, even, [
    step(0, 1, 'place', 0.03, even),
    step(0, 1, 'attack', 0.04, even),
    step(0, 1, 'stop', 0, even),
    step(1, 1, 'wait', 0, standing(0.4, 0.6, 0)),
  ]);
  expect(decisions).toMatchObject([
    {
      step: 1,
      seat: 0,
      cost: 0.07,
      grade: 'blunder',
      played: { label: 'attack, and 1 lesser slip', value: 0.43 },
    },
    { step: 3, seat: 1, cost: 0 },
  ]);
  expect(accounts[0]).toMatchObject({ luck: 0, mistakes: 0.07, unexplained: expect.closeTo(-0.03, 9) });
  expect(accounts.map(({ gifts }) => gifts)).toEqual([0, 0.07, 0]);
});

test('past a limit, long moves lose steps before any move is left out', () => {
  const moves = [range(20), [20, 21], [22, 23, 24, 25]].map((places) => ({ seat: 0, places }));
  expect(placesWithin(moves, 26)).toEqual(range(26));
  expect(placesWithin(moves, 11)).toEqual([0, 5, 10, 14, 19, 20, 21, 22, 23, 24, 25]);
  expect(placesWithin(moves, 8)).toEqual([0, 6, 13, 19, 22, 23, 24, 25]);
  expect(placesWithin(moves, 0)).toEqual([]);
});
