import { matching, WATCHING } from '@parlor/boards/risk';
import { atlasOf, builtInMap, risk, sketchState } from '@parlor/core/risk';
import { expect, test } from 'vitest';
import { Canvas, plainRows } from '../canvas/index.ts';
import { abbreviate, layOutMap, paintMap, paintMinimap } from './drawing/index.ts';
import { fittedNames } from './panels/players.ts';
import { statisticsPages } from './panels/statistics.ts';
import { lookOf } from './window/look.ts';

const world = builtInMap('world');
const atlas = atlasOf(world);
const rights = [0, 1].map(() => ({ person: true, cheat: false }));
const terms = { settings: risk.settings.defaults, board: world, rights, maxTurns: null };
const viewWith = (armies) => risk.view(sketchState(terms, { phase: 'attack', armies: [armies] }), 0);

function lookAt(armies, coloured) {
  const move = { view: viewWith(armies), terms, atlas, intent: WATCHING };
  return lookOf(move, {}, { byContinent: false, coloured, own: 0, lost: new Set(), route: [] });
}

test('a stack of 85 is set off from one of 8', () => {
  const [large, small] = ['Peru', 'Congo'].map(
    (name) => lookAt({ Peru: 85, Congo: 8 }, true).labelOf(atlas.placeOf.get(name))[1],
  );
  expect(large.background).toBeDefined();
  expect(small.background).toBeUndefined();
});

test.each([
  ['on the map', paintMap, 80, 15],
  ['in the overview', paintMinimap, 40, 8],
])('without colour it is marked %s', async (_, paint, width, height) => {
  const layout = await layOutMap.run({ map: world, width: 80, height: 15, outlined: true });
  const canvas = Canvas.blank({ width, height }, false);
  paint(canvas, layout, lookAt({ Peru: 85, Congo: 8 }, false));
  expect(plainRows(canvas).join('\n').match(/\w+!/g)).toEqual(['A85!']);
});

test('every name is found as the map prints it', () => {
  const places = [...world.territories.keys()];
  world.territories.forEach(({ name }, place) => {
    for (const room of [5, 6, 9, 12])
      expect(
        matching(abbreviate(name, room), places, (other) => world.territories[other].name),
        name,
      ).toContain(place);
  });
});

test("the continents keep the map's order, whoever is near to holding one", () => {
  const sections = [
    { name: 'continents', continents: world.continents.map((continent) => ({ ...continent, owner: null })) },
  ];
  const [lines] = statisticsPages({ sections }, viewWith({ Alaska: 1, Alberta: 1, Peru: 1 }), atlas, {
    width: 40,
    height: 9,
  });
  expect(lines.map(([{ text }]) => text.trim())).toEqual(world.continents.map(({ name }) => name));
});

test('cut names can be told apart', () => {
  const names = ['Player 1', 'easy', 'easy#2', 'Alexander', 'Alexandra', 'aggressive'];
  expect(fittedNames(names, 6)).toEqual(['Play…1', 'easy  ', 'easy#2', 'Alex…r', 'Alex…a', 'aggre…']);
  expect(new Set(fittedNames(names, 4)).size).toBe(6);
});
