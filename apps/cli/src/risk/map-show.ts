import { listMaps, loadMap } from '@parlor/arena/maps';
import { counted } from '@parlor/core';
import { atlasOf, countsOf, type MapCounts, NO_COUNTS, type RiskMap, riskMaps } from '@parlor/core/risk';
import { userFolders } from '@parlor/platform';
import { inColumns } from '@parlor/platform/width';
import { print, printJson } from '../output.ts';

export const describeSize = ({ territories, continents, borders }: MapCounts): string =>
  `${counted(territories, 'territory', 'territories')}, ${counted(continents, 'continent')}, ${counted(borders, 'border')}`;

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

export async function listAllMaps({ json }: { readonly json?: boolean }): Promise<void> {
  const folder = userFolders().maps;
  const maps = (await listMaps(riskMaps, folder)).map(({ name, file, board }) => ({
    name,
    file,
    valid: board.ok,
    ...(board.ok ? countsOf(board.value) : NO_COUNTS),
    reason: board.ok ? null : board.reason,
  }));
  if (json) return printJson(maps);
  const rows = maps.map(({ name, file, territories, continents, borders, reason }) =>
    reason === null
      ? [name, ...[territories, continents, borders].map(String), file === null ? 'built in' : 'yours']
      : [name, '-', '-', '-', `invalid. ${reason}`],
  );
  print([
    ...inColumns(
      [['map', 'territories', 'continents', 'borders', ''], ...rows],
      ['left', 'right', 'right', 'right', 'left'],
    ),
    '',
    `Your own .map files go in ${folder}`,
  ]);
}
