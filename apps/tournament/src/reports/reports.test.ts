import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '@parlor/core';
import { Failure, WrongCall } from '@parlor/platform';
import { scratchFolder, testWithProgram } from '@parlor/platform/testing';
import Excel from 'exceljs';
import { expect, test, vi } from 'vitest';
import { simulationSubject } from '../simulation/index.ts';
import { startCsv } from './csv.ts';
import { withReports } from './index.ts';
import { startJson } from './json.ts';
import { openInLibreOffice } from './testing/index.ts';
import {
  FORMULA,
  reportSimulation,
  SCRIPT,
  simulationOf,
  simulationReport,
  tournamentReport,
} from './testing/runs.ts';
import { startWorkbook } from './workbook.ts';

test('the JSON report is the summary with every result, and names are unchanged', async () => {
  const { file, summary } = await tournamentReport('json');
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(JSON.parse(JSON.stringify(summary)));
  expect(summary).toMatchObject({ maps: [FORMULA, SCRIPT], players: [FORMULA, SCRIPT, 'benevolent'] });
  const simulation = await simulationReport('JSON', simulationOf('farkle', 40));
  const { results, ...rest } = JSON.parse(readFileSync(simulation.file, 'utf8'));
  expect(rest).toEqual(simulation.summary);
  expect(results.map(({ game, finished }) => [game, finished])).toEqual(
    range(40).map((game) => [game + 1, 1]),
  );
});

test('the CSV report has a row a game, and no name in it is a formula', async () => {
  const { file, summary } = await tournamentReport('csv');
  const [headings, ...rows] = readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  expect(headings.slice(0, 10).join()).toBe(
    'game,map,winner,turns,cut-off,seed,player-1,score-1,place-1,fault-1',
  );
  const asText = (name) => (name === FORMULA ? `'${name}` : name);
  expect(rows.map((row) => [row[1], row[5], row[6], row[7]])).toEqual(
    summary.results.map(({ map, seed, players, scores }) => [
      asText(map),
      `${seed}`,
      asText(players[0]),
      `${scores[0]}`,
    ]),
  );
  expect(rows.flat()).not.toContain(FORMULA);
});

test('CSV keeps a negative number a number, and quotes what would part a cell', () => {
  let text = '';
  const output = new Writable({ write: (chunk, _, done) => ((text += chunk), done()) });
  void startCsv(output, { columns: ['a'], cellsOf: (row) => row }).add([
    [-3, '-3', '@x', 'a,"b"', 'a;=1', null],
  ]);
  expect(text).toBe(`a\n-3,'-3,'@x,"a,""b""","a;=1",\n`);
});

testWithProgram('soffice')(
  'LibreOffice reads the names in a workbook as text, and every digit of a seed',
  async () => {
    const { file, summary } = await tournamentReport('xlsx');
    const sheets = openInLibreOffice(file);
    expect(Object.keys(sheets).sort()).toEqual([
      'By map',
      'By seat',
      'Games',
      'Head to head',
      'Length',
      'Over time',
      'Run',
      'Standings',
    ]);
    expect(sheets.Standings.slice(1).map((row) => [row[0], row[5]])).toEqual(
      summary.standings.map(({ player, wins }) => [player, wins]),
    );
    expect(sheets.Games.slice(1).map((row) => [row[1], row[5], row[6]])).toEqual(
      summary.results.map(({ map, seed, players }) => [map, `${seed}`, players[0]]),
    );
  },
);

test('a workbook lists the bots that were left out, as text', async () => {
  const { file } = await tournamentReport('xlsx', {}, { leftOut: [{ player: '=1+1', reason: 'It hangs.' }] });
  const workbook = await new Excel.Workbook().xlsx.readFile(file);
  expect(workbook.getWorksheet('Left out').getRow(2).values.slice(1)).toEqual(['=1+1', 'It hangs.']);
});

test('a seed too long for a number of a sheet is written as text', async () => {
  const { file } = await simulationReport(
    'xlsx',
    simulationOf('farkle', 2, { seed: Number.MAX_SAFE_INTEGER }),
  );
  const workbook = await new Excel.Workbook().xlsx.readFile(file);
  expect(workbook.getWorksheet('SimData').getCell('B1').value).toBe('9007199254740991');
});

test.each([
  ['CSV', startCsv],
  ['JSON', startJson],
  ['workbook', startWorkbook],
])('a stalled disk holds the %s writer back', async (_, start) => {
  const writer = start(
    new Writable({ write: () => undefined }),
    simulationSubject(simulationOf('yatzy', 1e6)),
  );
  const rows = range(1000).map((game) => ({
    result: range(18).map((column) => (game * 7919 + column * 104_729) % 9973),
  }));
  const taken = () => Promise.race([writer.add(rows).then(() => true), sleep(1000, false)]);
  let batches = 0;
  while (batches < 50 && (await taken())) batches++;
  expect(batches).toBeLessThan(50);
});

test('what cannot be written is refused before the run, and leaves nothing behind', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'taken.csv'));
  writeFileSync(join(folder, 'file'), '');
  const play = vi.fn();
  const refusal = (name, count = 1) =>
    withReports(
      [join(folder, 'good.csv'), join(folder, name)],
      simulationSubject(simulationOf('yatzy', count)),
      play,
    ).catch((error) => error);
  expect(await refusal('out.xls')).toBeInstanceOf(WrongCall);
  expect((await refusal('out.xls')).message).toContain(
    'must end in .html, .xlsx, .csv or .json. Did you mean ".xlsx"?',
  );
  expect((await refusal('out.xlsx', 1_048_574)).message).toContain(
    'at most 1,048,573 games, not 1,048,574. Use a CSV',
  );
  expect((await refusal('taken.csv')).message).toMatch(/^Cannot write .*taken.csv: it is not a plain file/);
  expect(await refusal('file/out.csv')).toBeInstanceOf(Failure);
  expect(play).not.toHaveBeenCalled();
  expect(readdirSync(folder).sort()).toEqual(['file', 'taken.csv']);
});

test('a run that is stopped or fails leaves the old reports, and a whole one replaces them', async () => {
  const folder = scratchFolder();
  const files = ['a.csv', 'a.html', 'a.json', 'a.xlsx'].map((name) => join(folder, name));
  for (const file of files) writeFileSync(file, 'good', { mode: 0o600 });
  const contents = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  const simulation = simulationOf('yatzy', 100);
  const stop = new AbortController();
  await reportSimulation(simulation, files, { signal: stop.signal, onProgress: () => stop.abort() });
  const fail = () => {
    throw new Failure('Broken.');
  };
  await expect(reportSimulation(simulation, files, { onProgress: fail })).rejects.toThrow('Broken.');
  expect(contents()).toEqual(['good', 'good', 'good', 'good']);
  await reportSimulation(simulation, [...files, files[0]]);
  expect(contents().map((text) => text.slice(0, 2))).toEqual(['ga', '<!', '{\n', 'PK']);
  if (process.platform !== 'win32') expect(statSync(files[0]).mode & 0o777).toBe(0o600);
});
