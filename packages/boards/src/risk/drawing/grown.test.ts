import { range } from '@parlor/core';
import { builtInMap } from '@parlor/core/risk';
import { expect, test } from 'vitest';
import { mapOf, withoutCoordinates } from '../testing/index.ts';
import { expectTruthful } from '../testing/outlines.ts';
import { WORLD_DRAWING } from '../world/index.ts';
import { growDrawing } from './grown.ts';

test('the real world map fits the built-in one', () => {
  expectTruthful(builtInMap('world'), WORLD_DRAWING);
  expect(WORLD_DRAWING.lanes.filter(({ clear }) => clear)).toHaveLength(25);
});

test.each([
  ['isles', builtInMap('isles')],
  ['oceania without coordinates', withoutCoordinates(builtInMap('oceania'))],
  ['two territories', mapOf(2, [[0, 1]])],
  [
    'a star',
    mapOf(
      20,
      range(19).map((index) => [0, index + 1]),
    ),
  ],
])('%s is grown truly', (_, map) => {
  expectTruthful(map, growDrawing(map));
});

test('shapes that touch without a border are noticed', () => {
  const drawing = growDrawing(
    mapOf(3, [
      [0, 1],
      [1, 2],
      [0, 2],
    ]),
  );
  expect(() =>
    expectTruthful(
      mapOf(3, [
        [0, 1],
        [1, 2],
      ]),
      drawing,
    ),
  ).toThrow('false contacts');
});

test('a drawing is the same each time, and survives JSON', () => {
  const map = builtInMap('oceania');
  expect(JSON.parse(JSON.stringify(growDrawing(map)))).toEqual(growDrawing(structuredClone(map)));
});
