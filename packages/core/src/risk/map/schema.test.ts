import { expect, test } from 'vitest';
import { parseMap, riskMapSchema } from './index.ts';
import { CONQUEST, DOMINATION } from './testing/samples.ts';

const STORED = JSON.stringify(parseMap(CONQUEST, 'shore').map);

test('a map comes back from JSON as it was', () => {
  expect(JSON.stringify(riskMapSchema.parse(JSON.parse(STORED)))).toBe(STORED);
});

test('namesakes of the greatest length can be stored', () => {
  const { map } = parseMap(DOMINATION.replace(/Fjord|Dune/g, 'x'.repeat(100)), 'shore');
  expect(riskMapSchema.parse(map).territories[3].name).toHaveLength(104);
});

test.each<[string, string | RegExp, string]>([
  ['an unknown neighbour', '["Île"]', '["Île","Reef"]'],
  ['a neighbour in another letter case', '["Île"]', '["île"]'],
  ['a repeated neighbour', '["Île"]', '["Île","Île"]'],
  ['a border with itself', '["Île"]', '["Île","Dune"]'],
  ['a one-way border', '["Île"]', '[]'],
  ['two pieces', /,"Dune"(?=\])|"Île"(?=\],"at":\[10)/g, ''],
  ['an unknown continent', '"continent":"Côte"', '"continent":"Sea"'],
  ['a continent in another letter case', '"continent":"Côte"', '"continent":"côte"'],
  ['names alike but for their case', /Dune/g, 'FJORD'],
  ['a control character', /Dune/g, 'Du\\u001bne'],
  ['an empty name', /Dune/g, ''],
  ['a negative value', '"value":1', '"value":-1'],
  ['no territories', /"territories":.*/, '"territories":[]}'],
  ['a missing list', '"continents"', '"lands"'],
])('a stored map is refused for %s', (_, from, to) => {
  expect(riskMapSchema.safeParse(JSON.parse(STORED.replace(from, to))).success).toBe(false);
});
