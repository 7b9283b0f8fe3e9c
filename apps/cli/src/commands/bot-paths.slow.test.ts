import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseBots } from '@parlor/arena/outside';
import { AMPLE_MS } from '@parlor/arena/outside/testing';
import { commandWords } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlor, parlorJson, refusal } from '../testing/index.ts';

const AMPLE = ['--time-limit', String(AMPLE_MS)];

test('the commands that bot new prints work, with spaces and accents in every path', () => {
  const cwd = scratchFolder();
  const made = parlor(['bot', 'new', 'mancala', 'klass å/Åsa Ö', '--lang', 'javascript'], { cwd });
  const [, check, tournament] = made.stdout.split('\n').map((line) => commandWords(line).slice(1));
  expect(check).toEqual(['bot', 'check', 'mancala', 'klass å/Åsa Ö.js']);
  expect(parlorJson([...check, ...AMPLE], { cwd }).faults).toEqual([]);
  const places = ['--records', 'ut é/spel ö', '--bot-log', 'ut é/logg ä', '--report', 'ut é/år 1.csv'];
  const folder = ['--bots', 'klass å', '--decisions', '0', '--bot-reports', 'ut é/svar ü'];
  const summary = parlorJson([...tournament, ...places, ...folder, '--games', '2', ...AMPLE], { cwd });
  expect(summary).toMatchObject({ players: ['mine', 'random', 'Åsa Ö'], games: 6, faults: [] });
  expect(readdirSync(join(cwd, 'ut é')).sort()).toEqual(['logg ä', 'spel ö', 'svar ü', 'år 1.csv']);
});

test.each([
  [String.raw`py -3 C:\Users\Åsa\new\bot.py`, ['py', '-3', String.raw`C:\Users\Åsa\new\bot.py`]],
  [String.raw`py 'C:\My Bots\bot.py' .\out\ `, ['py', String.raw`C:\My Bots\bot.py`, '.\\out\\']],
  [
    String.raw`"C:\Program Files\py.exe" \\lab\a.py`,
    [String.raw`C:\Program Files\py.exe`, String.raw`\\lab\a.py`],
  ],
])('the Windows command %s keeps its backslashes', async (command, words) => {
  expect(await parseBots([`a=${command}`])).toEqual([{ name: 'a', words }]);
});

test('a list whose commas PowerShell has made into spaces is read, or else explained', () => {
  const args = ['tournament', 'mancala', '--games', '2', '--sprt', '0 20', '--players'];
  expect(parlorJson([...args, 'greedy,random']).sprt).toMatchObject({ elo0: 0, elo1: 20 });
  expect(refusal(2, [...args, 'greedy random'])).toContain('quotes round them: "greedy,random"');
});

test("an author's report gives each reason once", () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'class', 'ada'), { recursive: true });
  // It passes the check, whose opponent is random.
  const starter = parlor(['bot', 'new', 'mancala', '-', '--lang', 'javascript']).stdout;
  const trap = "process.stdin.on('data', (text) => String(text).includes('greedy') && process.exit(3));\n";
  writeFileSync(join(cwd, 'class', 'ada', 'bot.js'), trap + starter);
  parlorJson(
    [
      'tournament',
      'mancala',
      '--bots',
      'class',
      '--decisions',
      '0',
      '--players',
      'greedy',
      '--games',
      '6',
      ...AMPLE,
    ],
    {
      cwd,
    },
  );
  expect(readFileSync(join(cwd, 'bot-reports', 'ada.txt'), 'utf8')).toContain(
    'It forfeited 6 games.\n  Games 1, 2, 3, 4, 5 and more: It ended with exit code 3 before it answered.\n\n',
  );
});
