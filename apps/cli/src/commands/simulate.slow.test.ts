import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { YATZY_SHEET } from '@parlor/core/yatzy';
import { commandWords } from '@parlor/platform';
import { REPOSITORY, scratchFolder, testWithProgram } from '@parlor/platform/testing';
import { openInLibreOffice } from '@parlor/tournament/reports/testing';
import { expect, test } from 'vitest';
import { PARLOR, parlor, parlorJson } from '../testing/index.ts';

const words = (line: string) => line.split(' ');
const FORCED = words('simulate yatzy --player greedy --set order=forced --count 3000 --seed 1');

testWithProgram('soffice')(
  'the workbook has the same rows on 1 and 2 workers, and every cell in its place',
  () => {
    const cwd = scratchFolder();
    for (const workers of '12') {
      const run = parlor(
        [...FORCED, ...words(`--workers ${workers} --report ${workers}.xlsx --report ${workers}.csv`)],
        { cwd },
      );
      expect(run).toMatchObject({ status: 0, stderr: '' });
    }
    const sheets = openInLibreOffice(join(cwd, '2.xlsx'));
    expect(Object.keys(sheets).sort()).toEqual(['RefData', 'SimData']);
    const [seed, count, ...rows] = sheets.SimData;
    expect([seed.slice(0, 2), count.slice(0, 2)]).toEqual([
      ['SEED', 1],
      ['COUNT', 3000],
    ]);
    expect(rows[0]).toEqual(['game', ...YATZY_SHEET.boxes, 'bonus', 'total']);
    expect(rows).toHaveLength(3001);
    expect(`${rows.join('\n')}\n`).toBe(readFileSync(join(cwd, '1.csv'), 'utf8'));

    const reference = JSON.parse(
      readFileSync(join(REPOSITORY, 'packages/core/src/yatzy/fixtures/throws.json'), 'utf8'),
    );
    const [headings, ...body] = sheets.RefData;
    const scores = [...Array(30).keys()].map((less) => less + 1).concat(50);
    expect(headings.slice(1, 16)).toEqual(YATZY_SHEET.boxes);
    expect(body.slice(0, 31).map((row) => row.slice(0, 16))).toEqual(
      scores.map((score) => [score, ...YATZY_SHEET.boxes.map((box) => reference.scores[box][score] ?? 0)]),
    );
    expect(body).toHaveLength(252);
    expect(Object.fromEntries(body.map((row) => [row[17].replaceAll(' ', ''), row[16]]))).toEqual(
      reference.ways,
    );
    expect(body[0][19]).toBeCloseTo(0.006353238, 9);
  },
);

test('--json gives the figures, the same on any number of workers, and names a seed taken from the time', () => {
  const farkle = words('simulate Farkle --player CAUTIOUS --count 1,500');
  const summary = parlorJson([...farkle, '--workers', '1']);
  expect(Object.keys(summary)).toEqual(
    expect.arrayContaining(words('game seed count mean meanInterval deviation min max')),
  );
  expect(summary).toMatchObject({ game: 'farkle', count: 1500, unfinished: 0 });
  expect(parlorJson([...farkle, ...words(`--workers 3 --seed ${summary.seed}`)])).toEqual(summary);
});

test.each([
  ['simulate yatzy --player greedy --count', 'SIGINT', 130],
  ['simulate yatzy --player greedy --count', 'SIGTERM', 143],
  ['tournament farkle --players easy,greedy --games', 'SIGINT', 130],
])('%s, ended by %s, leaves the old report and no other file', async (line, signal, code) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'out.csv'), 'good');
  const args = words(`${line} 1000000 --workers 1 --report out.csv --report out.xlsx`);
  const child = spawn(process.execPath, [PARLOR, ...args], {
    cwd,
    env: { ...process.env, PARLOR_HOME: scratchFolder() },
    stdio: 'ignore',
  });
  const ended = once(child, 'exit');
  while (child.exitCode === null && !readdirSync(cwd).some((name) => statSync(join(cwd, name)).size > 10_000))
    await sleep(20);
  child.kill(signal);
  expect((await ended)[0]).toBe(code);
  expect(readdirSync(cwd)).toEqual(['out.csv']);
  expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toBe('good');
});

test.each([
  'simulate farkle --player easy --count 50 --set combos=straight,three-pairs --max-turns 20',
  'tournament risk --players random,aggressive,random --maps rome --seats 2 --games 2 --max-turns 5 --independent',
  'tournament farkle --players greedy,random --seats 3 --sprt -5,50',
])('the command in the page of %s repeats the run', (line) => {
  const cwd = scratchFolder();
  const summary = parlorJson(words(`${line} --report out.html`), { cwd });
  const [, command] = readFileSync(join(cwd, 'out.html'), 'utf8').match(/<pre>(.*)<\/pre>/);
  const typed = command.replace(/<.*?>/g, '').replaceAll('&#34;', '"');
  expect(parlorJson(commandWords(typed).slice(1))).toEqual(summary);
});
