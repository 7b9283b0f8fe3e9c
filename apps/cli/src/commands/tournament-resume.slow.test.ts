import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { usingDatabase } from '@parlor/persistence';
import { listRuns } from '@parlor/persistence/runs';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlor, parlorJson, refusal } from '../testing/index.ts';
import { letGo, startParlor, until, untilWaiting, waitingBot } from '../testing/processes.ts';

const call = (words: string) => ['tournament', ...words.split(' ')];
const latestRun = async (home: string) => (await usingDatabase(home, listRuns)).at(0);
const PATIENT = ['--time-limit', '600000'];

test('after five kills, a run ends as an unbroken one does, and its report holds every game', async () => {
  const [home, other] = [scratchFolder(), scratchFolder()];
  const words = 'farkle --players mine,cautious --set target=500 --games 54 --seed 5 --report games.csv';
  const args = [...call(words), ...PATIENT];
  const unbroken = parlorJson([...args, ...waitingBot(), '--workers', '2'], { cwd: other });
  const resume = call(`--resume ${unbroken.id}`);
  for (const [kill, stop] of [1, 2, 3, 4, 5].entries()) {
    const running = startParlor([...(kill === 0 ? args : resume), ...waitingBot(stop), '--workers', '1'], {
      home,
    });
    await untilWaiting(home, stop);
    await running.kill();
  }
  const { played, finished } = await latestRun(home);
  expect([played > 0, finished]).toEqual([true, false]);
  expect(parlorJson([...resume, ...waitingBot()], { home, cwd: scratchFolder() })).toEqual(unbroken);
  const report = (folder: string) => readFileSync(join(folder, 'games.csv'), 'utf8');
  expect(report(home)).toBe(report(other));
  expect(parlorJson(call('--list'), { home })).toMatchObject([
    { id: unbroken.id, game: 'farkle', players: ['mine', 'cautious'], games: 54, played: 54 },
  ]);
});

test('a stopped run keeps its map, bot and records, and belongs to one process at a time', async () => {
  const home = scratchFolder();
  const map =
    '[Continents]\nLand=1\n[Territories]\nA,1,1,Land,B\nB,5,5,Land,A,C\nC,9,9,Land,B,D\nD,9,1,Land,C\n';
  writeFileSync(join(home, 'row.map'), map);
  const words = 'risk --players mine,random --maps row.map --games 12 --max-turns 3 --seed 2 --records kept';
  const args = [...call(words), ...waitingBot(2), ...PATIENT];
  const first = startParlor([...args, '--workers', '1'], { home });
  await untilWaiting(home, 2);
  await until(async () => (await latestRun(home)).played === 6);
  const { id } = await latestRun(home);
  for (const flag of ['--resume', '--delete'])
    expect(refusal(1, call(`${flag} ${id}`), { home })).toContain('Another process is playing');

  // The same command, at the same time, from a folder where the bot need not wait.
  const other = scratchFolder();
  writeFileSync(join(other, 'row.map'), map);
  letGo(other);
  const unbroken = parlorJson(args, { home, cwd: other });

  const { status, stdout, stderr } = await first.kill('SIGINT');
  expect([status, stderr]).toEqual([130, `parlor: To finish the run: parlor tournament --resume ${id}\n`]);
  expect(stdout).toContain('stopped after 6 games of 12');
  rmSync(join(home, 'row.map'));
  letGo(home);
  expect(parlorJson(call(`--resume ${id}`), { home })).toEqual(unbroken);
  expect(readdirSync(join(home, 'kept'))).toEqual(readdirSync(join(other, 'kept')));
});

test('typing a stopped run again keeps its games, apart from those of the bot as it is now', async () => {
  const home = scratchFolder();
  const args = [
    ...call('farkle --players mine,random --set target=500 --games 12 --seed 2'),
    ...waitingBot(2),
    ...PATIENT,
  ];
  const first = startParlor([...args, '--workers', '1'], { home });
  await untilWaiting(home, 2);
  await until(async () => (await latestRun(home)).played === 6);
  const { id } = await latestRun(home);
  await first.kill();
  letGo(home);
  const again = parlor([...args, '--json'], { home, cwd: home });
  expect(again.stderr).toContain(`To go on from game 6 instead: parlor tournament --resume ${id}-1\n`);
  expect(parlorJson(call('--list'), { home })).toMatchObject([
    { id, played: 12 },
    { id: `${id}-1`, played: 6 },
  ]);
  expect(parlorJson(call(`--resume ${id}-1`), { home })).toEqual({
    ...JSON.parse(again.stdout),
    id: `${id}-1`,
  });
});

test('a finished run is shown again as it was, until it is deleted', () => {
  const home = scratchFolder();
  const args = call('farkle --players greedy,random --sprt 0,50 --set target=2000 --seed 1 --json');
  const first = parlor(args, { home });
  const { id, games } = JSON.parse(first.stdout);
  expect(parlor(args, { home })).toEqual(first);
  expect(parlor(call(`--resume ${id.toUpperCase()} --json`), { home })).toEqual(first);
  expect(parlorJson(call('--list'), { home })).toMatchObject([{ played: games, finished: true }]);
  expect(refusal(2, call(`--delete ${id.slice(1)}`), { home })).toContain(`Did you mean "${id}"?`);
  expect(parlor(call(`--delete ${id}`), { home }).status).toBe(0);
  expect(parlorJson(call('--list'), { home })).toEqual([]);
});

test.each([
  ['damaged', (file: string) => writeFileSync(file, 'not a database'.repeat(100))],
  ['unwritable', (file: string) => mkdirSync(file)],
])('with a database that is %s, the games are played all the same', (_, spoil) => {
  const home = scratchFolder();
  spoil(join(home, 'parlor.db'));
  const { status, stdout, stderr } = parlor(call('mancala --players greedy,random --games 2'), { home });
  expect([status, stdout]).toEqual([0, expect.stringContaining('Standings')]);
  expect(stderr).toMatch(/^parlor: This run is not stored.*parlor\.db.*\n$/);
});

test.each([
  ['--json', 'Name a game'],
  ['--resume abc', 'There is no stored run "abc"'],
  ['--resume abc --games 5', 'leave out --games'],
  ['risk --list', 'leave out risk'],
])('refuses %s', (words, reason) => {
  expect(refusal(2, call(words))).toContain(reason);
});
