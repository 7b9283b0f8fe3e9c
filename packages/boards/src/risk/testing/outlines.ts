import { atlasOf, type RiskMap } from '@parlor/core/risk';
import { expect } from 'vitest';
import type { MapDrawing } from '../drawing/index.ts';
import { distanceToSegment } from '../land/index.ts';

/** The corners of each ring of a path that `pathOf` wrote. */
export function ringsOf(path: string) {
  return path
    .split('M')
    .slice(1)
    .map((ring) => {
      const numbers = ring.match(/-?[\d.]+/g).map(Number);
      const points = [];
      for (let [index, x, y] = [0, 0, 0]; index < numbers.length; index += 2)
        points.push({ x: (x += numbers[index]), y: (y += numbers[index + 1]) });
      return points;
    });
}

const sidesOf = (path: string) =>
  ringsOf(path).flatMap((ring) => ring.map((point, index) => [point, ring.at(index - 1)]));

export const isInside = (path: string, { x, y }): boolean =>
  sidesOf(path).filter(([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y))
    .length %
    2 ===
  1;

/** The pairs whose outlines, as drawn, come within one unit: a sixtieth of a grown territory's width. */
function contactsIn({ territories }: MapDrawing): Set<string> {
  const squares = new Map();
  const square = (value) => Math.floor(value / 8);
  territories.forEach(({ path }, place) => {
    for (const [a, b] of sidesOf(path))
      for (let x = square(Math.min(a.x, b.x) - 1); x <= square(Math.max(a.x, b.x) + 1); x++)
        for (let y = square(Math.min(a.y, b.y) - 1); y <= square(Math.max(a.y, b.y) + 1); y++)
          squares.set(x * 1e5 + y, [...(squares.get(x * 1e5 + y) ?? []), { place, a, b }]);
  });
  const contacts = new Set<string>();
  territories.forEach(({ path }, own) => {
    for (const point of ringsOf(path).flat())
      for (const { place, a, b } of squares.get(square(point.x) * 1e5 + square(point.y)))
        if (place !== own && distanceToSegment(point, a, b) < 1)
          contacts.add([Math.min(own, place), Math.max(own, place)].join());
  });
  return contacts;
}

/** Asserts that only neighbours touch, that every border shows, and that each badge is on its land. */
export function expectTruthful(map: RiskMap, drawing: MapDrawing): void {
  const borders = new Set(atlasOf(map).borders.map(String));
  const contacts = contactsIn(drawing);
  const lanes = drawing.lanes.map(({ ends }) => String(ends));
  expect(
    [...contacts].filter((pair) => !borders.has(pair)),
    `${map.name}: false contacts`,
  ).toEqual([]);
  expect(new Set([...contacts, ...lanes]), `${map.name}: borders`).toEqual(borders);
  expect(drawing.territories.map(({ name }) => name)).toEqual(map.territories.map(({ name }) => name));
  const adrift = drawing.territories.filter(({ path, anchor }) => !isInside(path, anchor));
  expect(
    adrift.map(({ name }) => name),
    `${map.name}: badges off their land`,
  ).toEqual([]);
}
