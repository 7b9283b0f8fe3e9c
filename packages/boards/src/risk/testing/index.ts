import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '@parlor/core';
import { MAP_LIMITS, parseMap, type RiskMap } from '@parlor/core/risk';
import { readText } from '@parlor/platform';
import { SHARED_MAPS } from '@parlor/platform/testing';

interface MapOptions {
  readonly at?: (territory: number) => readonly [number, number] | undefined;
  readonly continents?: number;
}

/** Territories T0, T1, … with the given borders, shared out in runs among the continents. */
export function mapOf(count: number, borders: number[][], { at, continents = 1 }: MapOptions = {}): RiskMap {
  const neighbours = range(count).map((): string[] => []);
  for (const [a, b] of borders) {
    neighbours[a].push(`T${b}`);
    neighbours[b].push(`T${a}`);
  }
  return {
    name: 'test',
    continents: range(continents).map((index) => ({ name: `Realm ${index}`, value: 2 })),
    territories: range(count).map((index) => ({
      name: `T${index}`,
      continent: `Realm ${Math.floor((index * continents) / count)}`,
      neighbours: neighbours[index],
      ...(at?.(index) && { at: at(index) }),
    })),
  };
}

export function gridMap(columns: number, rows: number, options: MapOptions = {}): RiskMap {
  const count = columns * rows;
  const borders = range(count).flatMap((index) => [
    ...((index + 1) % columns > 0 ? [[index, index + 1]] : []),
    ...(index + columns < count ? [[index, index + columns]] : []),
  ]);
  return mapOf(count, borders, options);
}

export const withoutCoordinates = (map: RiskMap): RiskMap => ({
  ...map,
  territories: map.territories.map(({ name, continent, neighbours }) => ({ name, continent, neighbours })),
});

export async function validSharedMaps(): Promise<RiskMap[]> {
  const files = readFileSync(join(SHARED_MAPS, 'expected.tsv'), 'utf8')
    .split('\n')
    .map((row) => row.split('\t'))
    .filter((row) => row[2] === 'ok');
  return Promise.all(
    files.map(
      async ([file]) => parseMap(await readText(join(SHARED_MAPS, file), MAP_LIMITS.bytes), file).map,
    ),
  );
}
