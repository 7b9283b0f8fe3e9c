import { farkle } from '@parlor/core/farkle';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { farkleOddsmaker } from './oddsmaker.ts';

const oddsWith = (set, words = []) => farkleOddsmaker.odds(words, setupFor(farkle, { set }).settings);

test.each([
  [[], [4, 16, 60, 204, 600, 1440]],
  [['combos=all'], [4, 16, 60, 204, 600, 1080]],
])('with %j the farkles are %j', (set, counts) => {
  const { throws } = oddsWith(set).value.json;
  expect(throws.map(({ farkles }) => farkles)).toEqual(counts);
  expect(throws.map(({ farkle }) => farkle)).toEqual(counts.map((count, index) => count / 6 ** (index + 1)));
});

test('it tells how to make the most of a turn', () => {
  const { throws, meanTurn } = oddsWith([]).value.json;
  expect(throws.map(({ bankFrom }) => bankFrom)).toEqual([250, 250, 400, 1000, 2900, 10050]);
  expect(throws[0]).toMatchObject({ bonusRoll: 1 / 3, meanPoints: 25 });
  expect(meanTurn).toBeCloseTo(446.57144034, 7);
});

test('it tells how often a turn opens', () => {
  const { opening, reach } = oddsWith(['opening=500']).value.json;
  expect(opening).toEqual(reach.find(({ points }) => points === 500));
  expect(oddsWith([]).value.json).not.toHaveProperty('opening');
});

test('it takes no words', () => {
  expect(oddsWith([], ['3']).reason).toMatch(/Leave out "3"/);
});
