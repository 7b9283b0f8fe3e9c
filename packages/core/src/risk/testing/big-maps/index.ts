import { range } from '../../../arrays.ts';
import { builtInMap, type RiskMap } from '../../map/index.ts';

/** A grid, cut into square continents. Each is worth half its territories. */
export function tiledMap(columns: number, rows: number, continentSide: number): RiskMap {
  const isOn = ([x, y]: number[]): boolean => x >= 0 && y >= 0 && x < columns && y < rows;
  const territories = range(rows).flatMap((y) =>
    range(columns).map((x) => ({
      name: `T${x}-${y}`,
      continent: `C${Math.floor(x / continentSide)}-${Math.floor(y / continentSide)}`,
      neighbours: [
        [x - 1, y],
        [x + 1, y],
        [x, y - 1],
        [x, y + 1],
      ]
        .filter(isOn)
        .map((spot) => `T${spot.join('-')}`),
    })),
  );
  const value = Math.min(1000, Math.floor(continentSide ** 2 / 2));
  const continents = [...new Set(territories.map(({ continent }) => continent))];
  return { name: 'tiles', continents: continents.map((name) => ({ name, value })), territories };
}

/** Copies of `world` in a ring, each territory of the first continent bordering its like in the next copy. */
export function ringOfWorlds(count: number): RiskMap {
  const { continents, territories } = builtInMap('world');
  const copies = range(count);
  const named = (name: string, copy: number): string => `${name} ${(copy + count) % count}`;
  return {
    name: 'worlds',
    continents: copies.flatMap((copy) =>
      continents.map(({ name, value }) => ({ name: named(name, copy), value })),
    ),
    territories: copies.flatMap((copy) =>
      territories.map(({ name, continent, neighbours }) => ({
        name: named(name, copy),
        continent: named(continent, copy),
        neighbours: [
          ...neighbours.map((neighbour) => named(neighbour, copy)),
          ...(continent === continents[0].name ? [named(name, copy - 1), named(name, copy + 1)] : []),
        ],
      })),
    ),
  };
}
