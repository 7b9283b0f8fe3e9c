import { WORLD_DRAWING as drawing } from '@parlor/boards/risk/world';
import { expect, test } from 'vitest';
import { at, atlas, pickingIn, world } from '../testing/positions.ts';
import { pitchOf, wholeMap } from './camera.ts';
import { layOutLabels, shortName } from './labels.ts';

function wholeWorld(width, height) {
  const viewport = { width, height, drawing, pitch: pitchOf(drawing, atlas) };
  const { view } = pickingIn({ phase: 'attack', armies: [{ 'Northern Europe': 85 }] });
  return layOutLabels(viewport, wholeMap(viewport), view, {
    lit: new Set(),
    sighted: new Set(),
    capitals: new Set(),
    tags: new Map(),
  });
}

test("on a phone's whole map all armies show, and a stack of 85 stands out", () => {
  const [stack, ...others] = wholeWorld(390, 340);
  expect(others).toHaveLength(41);
  expect(stack).toMatchObject({ place: at('Northern Europe'), large: true });
  expect(others.filter(({ size, large }) => large || size * 1.5 > stack.size)).toEqual([]);
});

test('on a laptop nearly every territory has its name', () => {
  expect(wholeWorld(1280, 530).filter(({ name }) => name).length).toBeGreaterThanOrEqual(40);
});

test('short names can still be told apart', () => {
  expect(['Northwest Territory', 'Western United States', 'North Africa'].map(shortName)).toEqual([
    'NW Territory',
    'W. US',
    'North Africa',
  ]);
  expect(new Set(world.territories.map(({ name }) => shortName(name))).size).toBe(42);
});
