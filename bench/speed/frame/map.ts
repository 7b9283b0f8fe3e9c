import { existsSync } from 'node:fs';
import { range } from '@parlor/core';
import { MAP_LIMITS, parseMap, type RiskMap } from '@parlor/core/risk';
import { readText } from '@parlor/platform';

const REAL_MAP = '../shared/maps/con-world-2007-793eb4.map';
const [COLUMNS, ROWS] = [17, 15];

function gridMap(): RiskMap {
  const nameAt = (x: number, y: number): string => `Land ${x}-${y}`;
  const steps = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ];
  return {
    name: 'grid',
    continents: range(ROWS).map((y) => ({ name: `Row ${y}`, value: 5 })),
    territories: range(ROWS).flatMap((y) =>
      range(COLUMNS).map((x) => ({
        name: nameAt(x, y),
        continent: `Row ${y}`,
        neighbours: steps
          .filter(([east, south]) => range(COLUMNS).includes(x + east) && range(ROWS).includes(y + south))
          .map(([east, south]) => nameAt(x + east, y + south)),
      })),
    ),
  };
}

/** 255 territories. */
export async function largeMap(): Promise<RiskMap> {
  if (!existsSync(REAL_MAP)) return gridMap();
  const { map } = parseMap(await readText(REAL_MAP, MAP_LIMITS.bytes), 'world-2007');
  return map ?? gridMap();
}
