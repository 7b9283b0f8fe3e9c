import type { MapFormat } from '../../game.ts';
import { accept, refuse, type Result } from '../../result.ts';
import earth from './built-in/earth.map?raw';
import isles from './built-in/isles.map?raw';
import oceania from './built-in/oceania.map?raw';
import rome from './built-in/rome.map?raw';
import world from './built-in/world.map?raw';
import { MAP_LIMITS } from './limits.ts';
import { bothWays } from './one-way.ts';
import { FORMATS_READ, parseMap } from './parse.ts';
import { describeMapProblem } from './problems.ts';
import type { RiskMap } from './risk-map.ts';

/** The default first, then from small to large. */
const BUILT_IN = new Map(Object.entries({ world, oceania, isles, rome, earth }));

const parsed = new Map<string, RiskMap>();

function read(text: string, name: string): Result<RiskMap> {
  const { map, errors } = parseMap(text, name);
  return map ? accept(map) : refuse(describeMapProblem(errors[0]));
}

/** For names that the program itself knows. A user's name goes through `riskMaps.builtIn`. */
export function builtInMap(name: string): RiskMap {
  const map = parsed.get(name) ?? parseMap(BUILT_IN.get(name) ?? '', name, { strict: true }).map;
  if (map === undefined) throw new Error(`There is no valid built-in map ${name}.`);
  parsed.set(name, map);
  return map;
}

export const riskMaps: MapFormat<RiskMap> = {
  builtIn: new Map([...BUILT_IN.keys()].map((name) => [name, () => builtInMap(name)])),
  extension: '.map',
  description: FORMATS_READ,
  maxBytes: MAP_LIMITS.bytes,
  read,
  nameOf: ({ name }) => name,
  asPlayed: (map, settings) => (settings['one-way'] === 'kept' ? map : bothWays(map)),
};
