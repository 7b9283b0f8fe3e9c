import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { REPOSITORY, scratchFolder, testWithProgram } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { PARLOR, parlor, parlorJson, refusal } from '../testing/index.ts';
import {
  freePort,
  letGo,
  start,
  startParlor,
  startRedis,
  untilWaiting,
  waitingBot,
} from '../testing/processes.ts';

const testWithRedis = testWithProgram('redis-server');
const call = (words: string) => ['tournament', ...words.split(' ')];
const queueAt = (port: number, login = '') => ['--queue', `redis://${login}127.0.0.1:${port}`];
const workerOn = (port: number) => ['worker', ...queueAt(port), '--workers', '1'];

testWithRedis('a worker killed in mid-batch and a Redis that loses its data change no result', async () => {
  const [port, home] = [await freePort(), scratchFolder()];
  const args = [
    ...call('farkle --players mine,random --set target=500 --games 124 --seed 4 --time-limit 600000'),
    ...waitingBot(),
  ];
  const redis = await startRedis(port);
  const tournament = startParlor([...args, ...queueAt(port), '--json']);
  await tournament.says(/no workers.*parlor worker --queue/);

  const doomed = startParlor([...workerOn(port), ...waitingBot(1)], { home });
  await untilWaiting(home, 1);
  const others = [1, 2].map(() => startParlor([...workerOn(port), ...waitingBot(16)], { home }));
  await doomed.kill();
  // So large a batch is not queued before the first one is counted.
  await untilWaiting(home, 16);
  await redis.kill();
  await tournament.says(/is gone/);
  await startRedis(port);
  letGo(home);

  const { status, stdout, stderr } = await tournament.ended;
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toEqual(parlorJson([...args, '--workers', '1']));
  for (const worker of others) expect(await worker.kill('SIGINT')).toMatchObject({ status: 130 });
});

testWithRedis('jobs carry their maps, records come back, and the password is kept nowhere', async () => {
  const [port, home] = [await freePort(), scratchFolder()];
  await startRedis(port, '--requirepass', 'open/sesame');
  const worker = startParlor(workerOn(port), { env: { PARLOR_QUEUE_PASSWORD: 'open/sesame' } });
  await worker.says(/Ready/);
  const args = call('risk --players aggressive,cheater --maps world,rome --games 4 --max-turns 5 --seed 1');
  const queued = [...args, '--records', 'kept', '--report', 'run.html', ...queueAt(port, ':open%2Fsesame@')];
  const { status, stdout, stderr } = parlor(queued, { home, cwd: home });
  expect([status, stdout], stderr).toEqual([0, parlor(args).stdout]);
  expect(readdirSync(join(home, 'kept'))).toHaveLength(8);
  const files = readdirSync(home).filter((name) => name.includes('.'));
  const wrong = refusal(1, [...args, ...queueAt(port, ':shut-sesame@')]);
  expect(wrong).toContain('WRONGPASS');
  const written = files.map((name) => readFileSync(join(home, name), 'latin1'));
  expect([stderr, wrong, (await worker.kill()).stderr, ...written].join()).not.toContain('sesame');
});

testWithRedis('a worker runs no command but its own, and leaves the job to one that has it', async () => {
  const port = await freePort();
  await startRedis(port);
  await startParlor(workerOn(port)).says(/Ready/);
  const args = [
    ...call('mancala --players mine,random --games 2 --time-limit 600000'),
    ...waitingBot(),
    ...queueAt(port),
  ];
  expect(refusal(1, args)).toContain('has no command for "mine"');
  await startParlor([...workerOn(port), ...waitingBot()]).says(/Ready/);
  expect(parlorJson(args)).toMatchObject({ games: 2, faults: [] });
});

testWithRedis("a worker gives a folder's bots the names that the tournament does", async () => {
  const [port, folder] = [await freePort(), scratchFolder()];
  for (const file of ['Åsa Ö.js', 'greedy.js', 'honest.js'])
    parlor(['bot', 'new', 'mancala', join(folder, file)]);
  await startRedis(port);
  await startParlor([...workerOn(port), '--bots', folder]).says(/Ready/);
  const args = [
    ...call('mancala --games 2 --time-limit 600000 --decisions 0'),
    '--bots',
    folder,
    ...queueAt(port),
  ];
  expect(parlorJson(args, { cwd: folder })).toMatchObject({
    players: ['greedy-2', 'honest', 'Åsa Ö'],
    games: 6,
    faults: [],
  });
  expect(parlorJson([...args, '--anonymous', '--gauntlet', 'random'], { cwd: folder })).toMatchObject({
    players: ['Entry 1', 'Entry 2', 'Entry 3', 'random'],
    games: 6,
    faults: [],
  });
});

testWithRedis('a worker of another version refuses the job, and both ends say why', async () => {
  const [port, folder] = [await freePort(), scratchFolder()];
  const version = parlor(['--version']).stdout.trim();
  cpSync(dirname(PARLOR), folder, { recursive: true });
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  for (const file of scripts.map((name) => join(folder, name)))
    writeFileSync(file, readFileSync(file, 'utf8').replace(`VERSION = "${version}"`, 'VERSION = "0.0.1"'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  symlinkSync(join(REPOSITORY, 'node_modules'), join(folder, 'node_modules'));
  await startRedis(port);
  const worker = start(process.execPath, [join(folder, 'parlor.js'), ...workerOn(port)]);
  await worker.says(/Ready/);
  const why = `The tournament has Parlor "${version}" and the worker "0.0.1"`;
  expect(refusal(1, [...call('mancala --players greedy,random'), ...queueAt(port)])).toContain(why);
  expect((await worker.kill()).stderr).toContain(why);
});

test.each([[['worker']], [call('mancala --players greedy,random')]])(
  '%s says that Redis is down',
  async (args) => {
    const port = await freePort();
    const message = refusal(1, [...args, ...queueAt(port, ':sesame@')]);
    expect(message).toContain(`Cannot use the Redis at redis://127.0.0.1:${port}: connect ECONNREFUSED`);
  },
);

test('a mistyped option is quoted without its password', () => {
  expect(refusal(2, call('mia --queu=redis://:sesame@lab'))).toContain("'--queu=redis://lab'");
});
