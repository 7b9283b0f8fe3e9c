import { farkle, scoringOf } from '@parlor/core/farkle';
import { expect, test } from 'vitest';
import { forcedCourse, toggled } from './pick.ts';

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
  expect(
    toggled(
      roll,
      scoringOf({ ...farkle.settings.defaults, combos }).keepsOf(roll),
      places,
      place,
    )?.toSorted(),
  ).toEqual(expected);
});

test.each([
  ['nothing in the middle of a game', {}, {}, undefined],
  ['a throw below the minimum', {}, { minimum: 350 }, 'roll'],
  ['a bank that wins', { scores: [4700, 0, 0] }, {}, 'bank'],
  [
    'nothing where a bank would only begin the final round',
    { scores: [4700, 0, 0] },
    { 'final-round': 'on' },
    undefined,
  ],
  [
    'a throw where a bank would lose',
    { scores: [4000, 5000, 0], finalRoundBy: 1 },
    { 'final-round': 'on' },
    'roll',
  ],
  [
    'nothing where another may still overtake',
    { scores: [4900, 0, 5000], finalRoundBy: 2 },
    { 'final-round': 'on' },
    undefined,
  ],
  [
    'the last bank of the final round',
    { scores: [4900, 5000, 0], finalRoundBy: 1 },
    { 'final-round': 'on' },
    'bank',
  ],
])('with 300 at stake, the default is %s', (_, position, settings, course) => {
  const view = {
    turn: 5,
    lastTurn: 1000,
    mover: 0,
    turnTotal: 200,
    scores: [0, 0, 0],
    forfeited: [],
    finalRoundBy: null,
    ...position,
  };
  expect(forcedCourse(view, { points: 100 }, { ...farkle.settings.defaults, ...settings })).toBe(course);
});
