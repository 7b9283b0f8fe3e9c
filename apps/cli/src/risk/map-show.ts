import { loadMap } from '@parlor/arena/maps';
import { counted } from '@parlor/core';
import { atlasOf, countsOf, type RiskMap, riskMaps } from '@parlor/core/risk';
import { userFolders } from '@parlor/platform';
import { inColumns } from '@parlor/platform/width';
import { print, printJson } from '../output.ts';
import { describeSize } from './map-size.ts';

function describeMap(map: RiskMap): string[] {
  const { members } = atlasOf(map);
  const rows = inColumns(
    map.territories.map(({ name, neighbours, oneWayFrom = [] }) => [
      name,
      neighbours
        .map((other) => (oneWayFrom.includes(other) ? `${other} (one-way from there)` : other))
        .join(', '),
    ]),
  );
  return [
    `${map.name}: ${describeSize(countsOf(map))}`,
    ...map.continents.flatMap(({ name, value }, place) => [
      '',
      `${name} (+${value}, ${counted(members[place].length, 'territory', 'territories')})`,
      ...members[place].map((territory) => `  ${rows[territory]}`),
    ]),
  ];
}

export async function showMap(nameOrFile: string, { json }: { readonly json?: boolean }): Promise<void> {
  const map = await loadMap(riskMaps, nameOrFile, userFolders().maps);
  if (!json) return print(describeMap(map));
  printJson({
    name: map.name,
    continents: map.continents,
    territories: map.territories.map(({ name, continent, neighbours, oneWayFrom }) => ({
      name,
      continent,
      neighbours,
      oneWayFrom,
    })),
  });
}
