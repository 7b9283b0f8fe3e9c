import { quoted } from '../../words.ts';
import { type Atlas, oneWayAtlasOf } from './atlas.ts';
import type { RiskMap } from './risk-map.ts';

/** A place that no chain of these links leads to from the first, or -1. */
function firstUnreached(links: Atlas['neighbours']): number {
  const reached = new Set([0]);
  for (const place of reached) for (const other of links[place]) reached.add(other);
  return links.findIndex((_, place) => !reached.has(place));
}

/** Why the map cannot be played with its one-way borders kept. */
export function checkOneWay(map: RiskMap): string | undefined {
  const { neighbours, entrances } = oneWayAtlasOf(map);
  const [unreached, trapped] = [neighbours, entrances].map(firstUnreached);
  if (unreached < 0 && trapped < 0) return undefined;
  const [from, to] = (unreached < 0 ? [trapped, 0] : [0, unreached]).map((place) =>
    quoted(map.territories[place].name),
  );
  return `With one-way=kept, no way leads from ${from} to ${to} on the map ${quoted(map.name)}. List a border on both sides, or play with one-way=both.`;
}

export const bothWays = (map: RiskMap): RiskMap => ({
  ...map,
  territories: map.territories.map(({ name, continent, neighbours, at }) => ({
    name,
    continent,
    neighbours,
    ...(at && { at }),
  })),
});

/** The places from and to which each border runs that can be crossed only one way. */
export function oneWayBorders({ neighbours, entrances }: Atlas): [from: number, to: number][] {
  if (neighbours === entrances) return [];
  return neighbours.flatMap((exits, from) =>
    exits.filter((to) => !entrances[from].includes(to)).map((to): [number, number] => [from, to]),
  );
}
