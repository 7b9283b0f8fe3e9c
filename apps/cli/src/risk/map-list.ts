import { listMaps } from '@parlor/arena/maps';
import { countsOf, NO_COUNTS, riskMaps } from '@parlor/core/risk';
import { userFolders } from '@parlor/platform';
import { inColumns } from '@parlor/platform/width';
import { print, printJson } from '../output.ts';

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
