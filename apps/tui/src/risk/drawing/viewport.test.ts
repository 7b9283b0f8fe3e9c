import { nearestToward } from '@parlor/boards/risk/land';
import { gridMap } from '@parlor/boards/risk/testing';
import { builtInMap, riskMaps } from '@parlor/core/risk';
import { expect, test } from 'vitest';
import { layOutMap } from './layout.ts';
import { scrolledTo, zoomSizes } from './viewport.ts';

const window = { width: 80, height: 14 };

test('a map that fits is first shown whole, and a large one in part', () => {
  const [whole, close] = zoomSizes(builtInMap('world'), window, false);
  expect(whole).toEqual(window);
  expect(close.width * close.height).toBeGreaterThanOrEqual(42 * 64);
  const [far] = zoomSizes(gridMap(20, 20), window, false);
  expect(far.width * far.height).toBeGreaterThanOrEqual(400 * 20);
});

test('the window moves only when the focus nears its edge, and stays on the drawing', () => {
  const drawing = { width: 200, height: 50 };
  const before = scrolledTo({ x: 100, row: 25 }, drawing, window);
  expect(before).toEqual({ x: 60, row: 18 });
  expect(scrolledTo({ x: 110, row: 26 }, drawing, window, before)).toEqual(before);
  expect(scrolledTo({ x: 130, row: 26 }, drawing, window, before)).toEqual({ x: 75, row: 18 });
  expect(scrolledTo({ x: 199, row: 0 }, drawing, window, before)).toEqual({ x: 120, row: 0 });
});

test('an arrow prefers what is straight ahead, and stops at the edge', () => {
  const anchors = [
    { x: 10, row: 5 },
    { x: 12, row: 2 },
    { x: 19, row: 5 },
  ];
  expect(nearestToward(anchors, 0, 'right', [0, 1, 2])).toBe(2);
  expect(nearestToward(anchors, 0, 'up', [0, 1, 2])).toBe(1);
  expect(nearestToward(anchors, 0, 'left', [0, 1, 2])).toBeUndefined();
});

test.each([...riskMaps.builtIn.keys()])('arrows reach every territory of %s', async (name) => {
  const map = builtInMap(name);
  const { anchors } = await layOutMap.run({ map, outlined: false, ...zoomSizes(map, window, false)[0] });
  const all = [...anchors.keys()];
  const reached = new Set([0]);
  for (const from of reached) {
    for (const direction of ['left', 'right', 'up', 'down'] as const) {
      reached.add(nearestToward(anchors, from, direction, all) ?? from);
    }
  }
  expect(reached.size).toBe(all.length);
});
