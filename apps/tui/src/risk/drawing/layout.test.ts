import { gridMap, mapOf, withoutCoordinates } from '@parlor/boards/risk/testing';
import { range } from '@parlor/core';
import { atlasOf, builtInMap, riskMaps } from '@parlor/core/risk';
import { expect, test } from 'vitest';
import { BESIDE, DOCKED, hiddenBorders, layOut } from './testing/layouts.ts';

test.each([...riskMaps.builtIn.keys()])('%s is drawn truly, with and without colour', async (name) => {
  const map = builtInMap(name);
  for (const window of [DOCKED, BESIDE, { width: 120, height: 29 }]) {
    for (const outlined of [false, true]) {
      expect(await hiddenBorders(map, window, outlined)).toBeLessThan(atlasOf(map).borders.length / 5);
    }
  }
});

test('the world hides at most two of its 83 borders, and Alaska reaches Kamchatka round the back', async () => {
  const world = builtInMap('world');
  // At 80×24 with up to four players and with six, and at 120×40.
  const windows = [{ width: 80, height: 15 }, DOCKED, { width: 120, height: 28 }];
  expect(await Promise.all(windows.map((window) => hiddenBorders(world, window, false)))).toEqual([0, 2, 1]);
  const { lanes, captions } = await layOut(world, { width: 120, height: 29 });
  const wrapping = lanes.filter(({ dots }) => dots.some(({ glyph }) => glyph === '◂'));
  expect(wrapping.map(({ ends }) => ends.map((end) => world.territories[end].name))).toEqual([
    ['Alaska', 'Kamchatka'],
  ]);
  expect(captions.map(({ text }) => text)).toContain('AUSTRALIA +2');
  expect(captions).toHaveLength(6);
});

const chain = (count) => range(count - 1).map((index) => [index, index + 1]);
const star = (count) => range(count - 1).map((index) => [0, index + 1]);

test.each([
  ['two territories', mapOf(2, [[0, 1]])],
  ['the world without coordinates', withoutCoordinates(builtInMap('world'))],
  ['a long chain', mapOf(300, chain(300))],
  ['a star', mapOf(300, star(300))],
  ['a chain on one line', mapOf(56, chain(56), { at: (index) => [index, 7] })],
  [
    'a heap and one far away',
    gridMap(15, 15, { at: (index) => (index ? [index % 15, index / 15] : [1e9, -1e9]) }),
  ],
  ['a continent each', gridMap(8, 7, { continents: 56 })],
])('%s can be drawn', async (_, map) => {
  for (const outlined of [false, true]) await hiddenBorders(map, DOCKED, outlined);
});

test('a layout is the same each time, and can be sent between threads', async () => {
  const layout = await layOut(builtInMap('world'), DOCKED);
  expect(structuredClone(layout)).toEqual(await layOut(structuredClone(builtInMap('world')), DOCKED));
});
