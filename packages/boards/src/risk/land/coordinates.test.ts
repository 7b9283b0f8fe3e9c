import { atlasOf } from '@parlor/core/risk';
import { expect, test } from 'vitest';
import { gridMap } from '../testing/index.ts';
import { sourcePoints } from './coordinates.ts';
import { distance } from './geometry.ts';

const onGrid = (index) => [(index % 6) * 10, Math.floor(index / 6) * 10] as const;

test("a file's own coordinates are kept", () => {
  expect(sourcePoints(gridMap(6, 4, { at: onGrid }))[7]).toEqual({ x: 10, y: 10 });
});

test('a missing coordinate lands among its neighbours', () => {
  const points = sourcePoints(gridMap(6, 4, { at: (index) => (index === 8 ? undefined : onGrid(index)) }));
  expect(distance(points[8], { x: 20, y: 10 })).toBeLessThan(4);
});

test.each([
  ['none', () => undefined],
  ['all at 0,0', () => [0, 0] as const],
])('with coordinates %s, a grid unfolds and lies across', (_, at) => {
  const map = gridMap(4, 9, { at });
  const points = sourcePoints(map);
  for (const [a, b] of atlasOf(map).borders) expect(distance(points[a], points[b])).toBeLessThan(1.7);
  expect(Math.abs(points[0].x - points[32].x)).toBeGreaterThan(7);
  expect(Math.abs(points[0].y - points[3].y)).toBeGreaterThan(2.5);
});
