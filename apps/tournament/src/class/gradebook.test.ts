import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { poolExecutor } from '@parlor/arena/runs';
import { runOf, runTournament } from '@parlor/arena/runs/testing';
import { inlinePool } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import Excel from 'exceljs';
import { expect, test } from 'vitest';
import { tournamentSubject, withReports } from '../reports/index.ts';
import { gradebookOf, studentsOf, writeGradebook } from './index.ts';

const student = (id, name, player, more) => ({ id, name, player, key: id, late: false, sameAs: [], ...more });
const students = [
  student('3', '=Cy', 'cy', { reason: 'It is empty.' }),
  student('1', 'Åsa', 'random', { late: true, program: 'bot.py' }),
  student('2', 'Bo', 'medium', { program: 'src/main.c' }),
];
const run = runOf('mancala', ['random', 'medium', 'greedy'], { opponents: 1, gamesEach: 20 });
const play = (onGames) => runTournament(run, { executor: poolExecutor(inlinePool), onGames });

test("the gradebook is the workbook's first sheet and a CSV file, with a row for every student", async () => {
  const folder = scratchFolder();
  const file = join(folder, 'class.xlsx');
  const summary = await withReports(
    [file],
    tournamentSubject(run, [], [], { entered: [], leftOut: [], students }),
    play,
  );
  const { worksheets, views } = await new Excel.Workbook().xlsx.readFile(file);
  expect([worksheets.slice(0, 3).map(({ name }) => name), views[0].activeTab]).toEqual([
    ['Gradebook', 'Games', 'Standings'],
    0,
  ]);
  const column = (number) => worksheets[0].getColumn(number).values.filter((value) => value !== undefined);
  expect([2, 4, 5].map(column)).toEqual([
    ['name', 'Bo', 'Åsa', '=Cy'],
    ['rank', 1, 2],
    ['share', ...summary.standings.map(({ share }) => share)],
  ]);
  expect(readFileSync(await writeGradebook(folder, gradebookOf(students, summary)), 'utf8')).toMatch(
    /^\ufeffid,name,shown as,rank,share,.*\n2,Bo,medium,1,.*,20,0,,src\/main\.c,,\n1,Åsa,random,2,.*,late,bot\.py,,\n3,'=Cy,cy,+It is empty\.\n$/,
  );
});

test('the gradebook of a stopped run says so, also for a class that 0.1.0 stored', async () => {
  const stored = studentsOf({ entered: ['random'], leftOut: [{ name: 'cy', reason: 'It is empty.' }] });
  const { rows } = gradebookOf(stored, { ...(await play()), finished: false });
  expect(rows.slice(1).map((row) => [row[0], row.at(-1)])).toEqual([
    ['random', 'The run was stopped, so this is not final.'],
    ['cy', 'It is empty.'],
  ]);
});
