import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, testWithProgram } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlor, parlorJson, refusal } from '../testing/index.ts';
import { freePort, startParlor, startRedis, until, untilWaiting, waitingBot } from '../testing/processes.ts';

const call = (words: string) => ['sweep', ...words.split(' ')];
const GRID = call(
  'farkle --players greedy --vary seats=2,3,4 --vary minimum=0,500,1000 --vary target=2000,5000 --games 5000 --seed 1',
);

test('a sweep that is killed and resumed on other threads gives the JSON and the page of an unbroken one', async () => {
  const [home, other] = [scratchFolder(), scratchFolder()];
  const args = [...GRID, '--report', 'fair.html'];
  const running = startParlor([...args, '--workers', '1'], { home });
  const listed = () => parlorJson(['sweep', '--list'], { home })[0];
  await until(() => listed()?.played > 6000);
  await running.kill();
  expect(listed()).toMatchObject({ finished: false, games: 90_000 });
  expect(parlor(['tournament', '--list'], { home }).stdout).toContain(`parlor sweep --resume ${listed().id}`);
  const resumed = parlor(['sweep', '--resume', listed().id, '--workers', '3', '--json'], { home });
  expect(resumed.stdout).toBe(parlor([...args, '--json'], { cwd: other }).stdout);
  expect(listed()).toMatchObject({ finished: true, played: 90_000 });
  expect(readFileSync(join(home, 'fair.html'), 'utf8')).toBe(readFileSync(join(other, 'fair.html'), 'utf8'));
});

test('Ctrl-C prints the cells so far, and resuming plays only the rest', async () => {
  const home = scratchFolder();
  const args = call(
    'farkle --players mine,random --vary target=500,1000 --games 80 --seed 4 --time-limit 600000',
  );
  const running = startParlor([...args, ...waitingBot(8), '--workers', '1'], { home });
  await untilWaiting(home, 8);
  const { status, stdout, stderr } = await running.kill('SIGINT');
  expect([status, stdout]).toEqual([130, expect.stringMatching(/stopped after/)]);
  const [, id] = stderr.match(/parlor sweep --resume (\S+)/);
  const resume = ['sweep', '--resume', id];
  const summary = parlorJson([...resume, ...waitingBot()], { home });
  expect(summary).toEqual(parlorJson([...args, ...waitingBot()]));
  // This bot would wait for ever in its first game.
  expect(parlorJson([...resume, ...waitingBot(1)], { home, cwd: home })).toEqual(summary);
});

testWithProgram('redis-server')(
  'the queue gives what threads give, with maps, tables and a cell played alone',
  async () => {
    const [port, home] = [await freePort(), scratchFolder()];
    const queue = ['--queue', `redis://127.0.0.1:${port}`];
    await startRedis(port);
    await startParlor(['worker', ...queue]).says(/Ready/);
    for (const args of [
      call('farkle --players master --vary seats=1,2,3 --vary target=1000,2000 --games 200 --seed 1'),
      call('risk --players aggressive --vary map=world,rome,atlantis --games 6 --max-turns 10 --seed 1'),
    ])
      expect(parlorJson([...args, ...queue], { home })).toEqual(parlorJson(args, { home }));
  },
);

test('an exact cell is what solve prints', () => {
  const { cells } = parlorJson(call('mancala --exact --set mode=kalah --vary holes=3,9 --vary stones=2'));
  const { value } = parlorJson('solve mancala --set mode=kalah --set holes=3 --set stones=2'.split(' '));
  expect(cells).toEqual([
    { values: { holes: 3, stones: 2 }, value },
    { values: { holes: 9, stones: 2 }, refused: expect.stringMatching(/holes cannot be/) },
  ]);
});

test.each([
  ['farkle --players greedy', /Name what to vary/],
  ['farkle --vary seats=2,3', /Name a bot with --players/],
  ['farkle --players greedy --vary seats', /Give a key and its values/],
  ['farkle --exact --vary seats=2,3', /only settings/],
  ['farkle --exact --vary target=1000 --games 5', /cannot be used with/],
  ['risk --exact --vary cards=fixed', /has no solve command/],
])('%s is refused', (words, reason) => {
  expect(refusal(2, call(words))).toMatch(reason);
});
