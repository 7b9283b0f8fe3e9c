import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { played, sweepOf } from '@parlor/arena/sweep/testing';
import { scratchFolder } from '@parlor/platform/testing';
import Excel from 'exceljs';
import { expect, test } from 'vitest';
import { withReports } from '../reports/index.ts';
import { playedSubject, playedView, sweepText } from './index.ts';

const SHORT = { set: ['target=1000'], gamesEach: 40 };

test.each([
  'minimum=0,500',
  'seats=1,2,6,7 minimum=0,100,200,300,400,500,600',
  'seats=2,3 final-round=on,off combos=all,three-pairs+two-triples+straight+four-of-a-kind+five-of-a-kind minimum=0,500',
])('%s fits 80 columns, with every cell and interval', async (vary) => {
  const sweep = sweepOf('farkle', vary, SHORT);
  const summary = await played(sweep);
  const view = playedView(sweep, summary);
  const lines = sweepText(view, 80);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
  for (const { figure, interval = '' } of view.maps.flatMap(({ entries }) => entries))
    for (const text of [figure, interval]) expect(lines.join('\n')).toContain(text);
});

test('each kind of report has the cells, and a refused value stays text', async () => {
  const folder = scratchFolder();
  const files = ['json', 'csv', 'html', 'xlsx'].map((kind) => join(folder, `sweep.${kind}`));
  const sweep = sweepOf('farkle', 'seats=2,3 minimum=0,<b>', SHORT);
  const summary = await withReports(files, playedSubject(sweep), async (add) => {
    const result = await played(sweep);
    await add(result.cells);
    return result;
  });
  const [json, csv, html] = files.slice(0, 3).map((file) => readFileSync(file, 'utf8'));
  expect(JSON.parse(json)).toEqual(summary);
  const [headings, ...rows] = csv
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  const column = (name) => rows.map((row) => row[headings.indexOf(name)]);
  expect(column('seat-3')).toEqual(['', '', String(summary.cells[2].bySeat[2].share), '']);
  expect(column('turns')[0]).toBe(String(summary.cells[0].turns.mean));
  expect(column('refused')[1]).toContain('cannot be');
  expect(html).toContain('2 cells with minimum=&#60;b&#62;');
  expect(html).not.toContain('<b>');
  const workbook = await new Excel.Workbook().xlsx.readFile(files[3]);
  expect(workbook.worksheets.map(({ name }) => name)).toEqual(['Cells', 'Fairness', 'Length', 'Run']);
  expect(workbook.getWorksheet('Fairness').getRow(3).values.slice(1)).toEqual([
    3,
    summary.cells[2].imbalance,
  ]);
});
