import { scoringOf } from '@parlor/core/farkle';
import { expect, test } from 'vitest';
import { toggled } from './pick.ts';

test.each([
  ['a one by itself', '152346', [], [], 0, [0]],
  ['a whole triple', '424145', [], [3], 2, [0, 2, 3, 4]],
  ['a whole triple back', '424145', [], [0, 2, 3, 4], 2, [3]],
  ['one of three ones back', '111234', [], [0, 1, 2], 0, [1, 2]],
  ['a whole straight', '123456', ['straight'], [0], 2, [0, 1, 2, 3, 4, 5]],
  ['a straight back but its one and five', '123456', ['straight'], [0, 1, 2, 3, 4, 5], 2, [0, 4]],
  ['no die that scores nothing', '152346', [], [0], 2, undefined],
  ['no fourth two', '222234', [], [0, 1, 2], 3, undefined],
])('a digit takes %s', (_, faces, combos, places, place, expected) => {
  const roll = [...faces].map(Number);
  expect(toggled(roll, scoringOf(combos).keepsOf(roll), places, place)?.toSorted()).toEqual(expected);
});
