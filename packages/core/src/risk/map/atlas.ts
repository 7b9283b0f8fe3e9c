import type { RiskSettings } from '../settings.ts';
import type { RiskMap } from './risk-map.ts';

/** A map's look-up tables. Territories and continents go by their place in the map's lists. */
export interface Atlas {
  readonly placeOf: ReadonlyMap<string, number>;
  /** Where armies can go from each territory, and where they can come from. Only one-way borders make them differ. */
  readonly neighbours: readonly (readonly number[])[];
  readonly entrances: readonly (readonly number[])[];
  readonly continentOf: readonly number[];
  /** The territories of each continent. */
  readonly members: readonly (readonly number[])[];
  /** Each border once, the lower place first. */
  readonly borders: readonly (readonly [number, number])[];
}

const atlases = new WeakMap<RiskMap, Atlas>();
const oneWayAtlases = new WeakMap<RiskMap, Atlas>();

function placesByName(named: readonly { readonly name: string }[]): Map<string, number> {
  return new Map(named.map(({ name }, place) => [name, place]));
}

function find(places: ReadonlyMap<string, number>, name: string): number {
  const place = places.get(name);
  if (place === undefined) throw new Error(`A checked map names the unknown ${name}.`);
  return place;
}

function survey({ territories, continents }: RiskMap): Atlas {
  const placeOf = placesByName(territories);
  const continentPlaces = placesByName(continents);
  const neighbours = territories.map((territory) => territory.neighbours.map((name) => find(placeOf, name)));
  const continentOf = territories.map(({ continent }) => find(continentPlaces, continent));
  const members = continents.map((): number[] => []);
  continentOf.forEach((continent, territory) => members[continent].push(territory));
  const borders = neighbours.flatMap((others, place) =>
    others.filter((other) => other > place).map((other): [number, number] => [place, other]),
  );
  return { placeOf, neighbours, entrances: neighbours, continentOf, members, borders };
}

/** With every border open both ways, as a map is drawn. Made once a map, and kept beside it so that states stay plain data. */
export function atlasOf(map: RiskMap): Atlas {
  let atlas = atlases.get(map);
  if (atlas === undefined) atlases.set(map, (atlas = survey(map)));
  return atlas;
}

function surveyOneWay(map: RiskMap): Atlas {
  const atlas = atlasOf(map);
  const barred = map.territories.map(
    ({ oneWayFrom = [] }) => new Set(oneWayFrom.map((name) => find(atlas.placeOf, name))),
  );
  return {
    ...atlas,
    neighbours: atlas.neighbours.map((others, place) => others.filter((other) => !barred[place].has(other))),
    entrances: atlas.neighbours.map((others, place) => others.filter((other) => !barred[other].has(place))),
  };
}

export function oneWayAtlasOf(map: RiskMap): Atlas {
  let atlas = oneWayAtlases.get(map);
  if (atlas === undefined) oneWayAtlases.set(map, (atlas = surveyOneWay(map)));
  return atlas;
}

/** The map as it is played under these settings. */
export const atlasFor = ({ board, settings }: { board: RiskMap; settings: RiskSettings }): Atlas =>
  settings['one-way'] === 'kept' ? oneWayAtlasOf(board) : atlasOf(board);
