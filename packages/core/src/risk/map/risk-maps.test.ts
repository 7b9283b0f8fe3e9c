import { expect, test } from 'vitest';
import { refuse } from '../../result.ts';
import { atlasOf, builtInMap, riskMaps } from './index.ts';
import { CONQUEST } from './testing/samples.ts';

test('the built-in maps have their territories, continents and borders', () => {
  const counts = [...riskMaps.builtIn.values()].map((load) => {
    const map = load();
    return [map.name, map.territories.length, map.continents.length, atlasOf(map).borders.length];
  });
  expect(counts).toEqual([
    ['world', 42, 6, 83],
    ['oceania', 13, 4, 17],
    ['isles', 28, 6, 44],
    ['rome', 64, 10, 93],
    ['earth', 148, 21, 243],
  ]);
});

test.each([...riskMaps.builtIn.keys()])('%s is read once, and gives each territory its own spot', (name) => {
  const { territories } = builtInMap(name);
  expect(builtInMap(name).territories).toBe(territories);
  expect(new Set(territories.flatMap(({ at }) => at?.join() ?? [])).size).toBe(territories.length);
});

test('world has the classic continents', () => {
  const map = builtInMap('world');
  const { members } = atlasOf(map);
  expect(map.continents.map(({ name, value }, place) => [name, value, members[place].length])).toEqual([
    ['North America', 5, 9],
    ['South America', 2, 4],
    ['Europe', 5, 7],
    ['Africa', 3, 6],
    ['Asia', 7, 12],
    ['Australia', 2, 4],
  ]);
});

test('the reason against a text is its first error, with the line', () => {
  expect(riskMaps.read(CONQUEST.replace(',Fjord', ',Fiord'), 'shore')).toEqual(
    refuse(
      'Line 8: "High Moor" borders "Fiord", which is not a territory of this map. Did you mean "Fjord"?',
    ),
  );
});
