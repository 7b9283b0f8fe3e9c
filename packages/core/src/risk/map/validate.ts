import { range, sum } from '../../arrays.ts';
import { counted, quoted } from '../../words.ts';
import { linkBorders } from './borders.ts';
import type { MapCounts } from './counts.ts';
import { Directory } from './directory.ts';
import type { Draft, Entry } from './draft.ts';
import { MAP_LIMITS } from './limits.ts';
import type { Problems } from './problems.ts';
import type { RiskMap } from './risk-map.ts';

type Neighbours = readonly (readonly number[])[];

export function checkCount(what: keyof MapCounts, count: number, { errors }: Problems): void {
  if (count <= MAP_LIMITS[what]) return;
  errors.add('over-limit', null, () => `The map has ${count} ${what}; the limit is ${MAP_LIMITS[what]}.`);
}

/** The pieces that these places fall into when only borders among them count, the largest first. */
function piecesOf(places: readonly number[], neighbours: Neighbours): number[][] {
  const unreached = new Set(places);
  const pieces: number[][] = [];
  for (const start of places) {
    if (!unreached.delete(start)) continue;
    const piece = [start];
    for (const place of piece) {
      for (const other of neighbours[place]) if (unreached.delete(other)) piece.push(other);
    }
    pieces.push(piece);
  }
  return pieces.sort((one, other) => other.length - one.length);
}

function checkOnePiece(territories: readonly Entry[], neighbours: Neighbours, { errors }: Problems): void {
  const pieces = piecesOf(range(territories.length), neighbours);
  if (pieces.length < 2) return;
  const [main, stray] = pieces.map(([first]) => territories[first]);
  const word = (): string =>
    `The map is in ${pieces.length} pieces: no way leads from ${quoted(stray.name)} to ${quoted(main.name)}. Add a border between the pieces.`;
  errors.add('disconnected-map', stray.line, word);
}

function checkContinent(
  { name, line }: Entry,
  pieces: readonly (readonly number[])[],
  territories: readonly Entry[],
  { warnings }: Problems,
): void {
  if (pieces.length === 0) {
    const word = (): string =>
      `The continent ${quoted(name)} is empty, so it never pays. Give it a territory, or remove it.`;
    warnings.add('empty-continent', line, word);
  } else if (pieces.length > 1) {
    const [main, stray] = pieces.map(([first]) => territories[first].name);
    const word = (): string =>
      `The continent ${quoted(name)} is in ${pieces.length} pieces: no way inside it leads from ${quoted(stray)} to ${quoted(main)}. Add a border, or move a territory.`;
    warnings.add('disconnected-continent', line, word);
  }
}

/** Looks up every name and checks the whole. Gives no map if there is any error, an earlier one included. */
export function validate(
  draft: Draft,
  name: string,
  problems: Problems,
): { readonly map?: RiskMap; readonly counts: MapCounts } {
  const continents = new Directory('continent', draft.continents, draft.keyedBy, problems);
  const territories = new Directory('territory', draft.territories, draft.keyedBy, problems);
  const { items } = territories;
  const members = continents.items.map((): number[] => []);
  const continentNames = items.map(({ name, continent, line }, place) => {
    if (continent === undefined) return '';
    const home = continents.require(continent, 'unknown-continent', line, () => `${quoted(name)} lies in`);
    if (home === undefined) return '';
    members[home].push(place);
    return continents.items[home].name;
  });
  const { neighbours, listed } = linkBorders(draft.borders, territories, problems);
  const borders = sum(neighbours.map((others) => others.length)) / 2;
  const counts = { territories: items.length, continents: members.length, borders };

  checkCount('borders', borders, problems);
  if (draft.territories.length < 2) {
    const word = (): string =>
      `The map has ${counted(items.length, 'territory', 'territories')}. A game needs at least two.`;
    problems.errors.add('too-few-territories', items.at(0)?.line ?? null, word);
  }
  if (problems.errors.count === 0) checkOnePiece(items, neighbours, problems);
  if (problems.errors.count > 0) return { counts };

  continents.items.forEach((continent, place) =>
    checkContinent(continent, piecesOf(members[place], neighbours), items, problems),
  );
  const map: RiskMap = {
    name,
    continents: continents.items.map(({ name, value }) => ({ name, value })),
    territories: items.map(({ name, at }, place) => {
      const names = neighbours[place].map((other) => items[other].name);
      return {
        name,
        continent: continentNames[place],
        neighbours: names,
        ...(listed[place] < names.length && { oneWayFrom: names.slice(listed[place]) }),
        ...(at && { at }),
      };
    }),
  };
  return { map, counts };
}
