import { WORLD_DRAWING as drawing } from '@parlor/boards/risk/world';
import { expect, test } from 'vitest';
import { at, atlas } from '../testing/positions.ts';
import { framed, onScreen, pitchOf, SPACING, wholeMap } from './camera.ts';

const pitch = pitchOf(drawing, atlas);
const sized = (width, height) => ({ width, height, drawing, pitch });
const focus = (needed, wanted = []) => ({ needed, wanted, decision: 'attack' });

test.each([
  [390, 520],
  [390, 340],
])('in %i×%i both ends of every border come into view, wherever the map was', (width, height) => {
  const viewport = sized(width, height);
  let camera = wholeMap(viewport);
  for (const ends of atlas.borders) {
    camera = framed(viewport, focus(ends, atlas.neighbours[ends[0]]), camera, false);
    for (const end of ends) {
      const { x, y } = onScreen(camera, drawing.territories[end].anchor);
      expect(Math.min(x, y, width - x, height - y), drawing.territories[end].name).toBeGreaterThan(10);
    }
  }
});

test('a phone zooms to a battle, and stays still for the next target', () => {
  const viewport = sized(390, 520);
  const targets = ['Egypt', 'Southern Europe', 'Western Europe'].map(at);
  const first = framed(viewport, focus([at('North Africa'), targets[0]], targets), wholeMap(viewport), false);
  expect(first.k * pitch).toBeCloseTo(SPACING.roomy);
  expect(framed(viewport, focus([at('North Africa'), targets[1]], targets), first, false)).toBe(first);
});

test('a laptop shows the whole world, unless a person has zoomed', () => {
  const viewport = sized(1280, 530);
  const battle = focus([at('Japan'), at('Mongolia')]);
  expect(framed(viewport, battle, { k: 3, x: 0, y: 0 }, false)).toEqual(wholeMap(viewport));
  expect(framed(viewport, battle, { k: 3, x: 0, y: 0 }, true).k).toBe(3);
});
