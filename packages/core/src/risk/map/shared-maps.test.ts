import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '@parlor/platform';
import { SHARED_MAPS, testWithSharedMaps } from '@parlor/platform/testing';
import { expect } from 'vitest';
import { atlasOf, builtInMap, MAP_LIMITS, parseMap, type RiskMap, riskMapSchema } from './index.ts';

const parseShared = async (file: string) =>
  parseMap(await readText(join(SHARED_MAPS, file), MAP_LIMITS.bytes), file);

function expectedRows(verdict: string) {
  const [, ...rows] = readFileSync(join(SHARED_MAPS, 'expected.tsv'), 'utf8').trim().split('\n');
  expect(rows).toHaveLength(101);
  return rows.map((row) => row.split('\t')).filter((row) => row[2] === verdict);
}

testWithSharedMaps('valid community maps give the expected counts and warnings', async () => {
  for (const [file, format, , territories, continents, borders, notes] of expectedRows('ok')) {
    const report = await parseShared(file);
    expect(report, file).toMatchObject({
      format,
      errors: [],
      counts: { territories: Number(territories), continents: Number(continents), borders: Number(borders) },
    });
    const expected = notes === '-' ? [] : notes.split(';').map((note) => note.split(':'));
    const kinds = report.warnings.map(({ kind }) => kind);
    expect(new Set(kinds), file).toEqual(new Set(expected.map(([kind]) => kind)));
    for (const [kind, count] of expected.filter((note) => note.length > 1)) {
      expect(
        kinds.filter((found) => found === kind),
        file,
      ).toHaveLength(Number(count));
    }
    expect(riskMapSchema.parse(JSON.parse(JSON.stringify(report.map))), file).toEqual(report.map);
  }
});

testWithSharedMaps('invalid community maps are refused for the expected reason', async () => {
  for (const [file, format, , , , , notes] of expectedRows('invalid')) {
    const report = await parseShared(file);
    const [, kind, detail = ''] = /^([a-z-]+)(?: \((.*?)\))?/.exec(notes) ?? [];
    const [first] = report.errors;
    expect([report.map, report.format ?? 'unknown', first.kind], file).toEqual([undefined, format, kind]);
    if (detail.startsWith('line')) expect(`line ${first.line}`, file).toBe(detail);
    else expect(first.message, file).toContain(detail.replace('parts', 'pieces'));
  }
});

function bordersOf(map: RiskMap, spellings = new Map<string, string>()) {
  const names = map.territories.map(({ name }) => spellings.get(name) ?? name);
  return atlasOf(map)
    .borders.map((ends) =>
      ends
        .map((end) => names[end])
        .sort()
        .join(' – '),
    )
    .sort();
}

testWithSharedMaps('world has the 83 borders of the classic board', async () => {
  const { map } = await parseShared('con-world-6516b2.map');
  const classic =
    map &&
    bordersOf(
      map,
      new Map([
        ['Venezuala', 'Venezuela'],
        ['Yatusk', 'Yakutsk'],
      ]),
    );
  expect(classic).toHaveLength(83);
  expect(bordersOf(builtInMap('world'))).toEqual(classic);
});
