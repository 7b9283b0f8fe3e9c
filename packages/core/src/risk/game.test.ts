import { gameSuite } from '../testing/index.ts';
import { risk } from './index.ts';
import { gridMap, withOneWay } from './testing/index.ts';
import { riskProperties } from './testing/properties.ts';

const MAPS = [gridMap(3, 2), gridMap(3, 3), gridMap(4, 3)].map((map) => withOneWay(map, 'A1>B1', 'B1>B2'));

gameSuite(risk, riskProperties, (index) => ({
  board: MAPS[index % 3],
  maxTurns: 10,
  cheaters: index % 7 === 3 ? [1] : [],
}));
