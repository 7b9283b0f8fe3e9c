import { execFileSync } from 'node:child_process';
import { testWithProgram } from '@parlor/platform/testing';
import { expect } from 'vitest';
import { parlor, refusal } from '../testing/index.ts';
import { freePort, startParlor, startRedis } from '../testing/processes.ts';

const testWithRedis = testWithProgram('redis-server');
const TOURNAMENT = 'tournament mancala --players greedy,random --games 4 --seed 1'.split(' ');
const WORKER = ['worker', '--workers', '1'];

async function redisWith(settings: string, login = '') {
  const port = await freePort();
  await startRedis(port, ...settings.split(' '));
  const command = (words: string) => execFileSync('redis-cli', ['-p', String(port), ...words.split(' ')]);
  return { queue: ['--queue', `redis://${login}127.0.0.1:${port}`], command };
}

/** Plays through the queue, and gives what the tournament and the worker said beside their work. */
async function remarksOn(queue: string[], env = {}) {
  const worker = startParlor([...WORKER, ...queue], { env });
  await worker.says(/Ready/);
  const { status, stdout, stderr } = parlor([...TOURNAMENT, ...queue], { env });
  expect([status, stdout], stderr).toEqual([0, parlor(TOURNAMENT).stdout]);
  const stopped = await worker.kill('SIGINT');
  expect(stopped.status).toBe(130);
  return (stderr + stopped.stderr).split('\n').filter((line) => line && !/Ready on|Playing for/.test(line));
}

testWithRedis('a user with the rights that the manual names, and the password in the variable', async () => {
  const user = '--user ada on >sesame ~parlor:* ~bull:parlor:* +@all -@dangerous --user default off';
  const { queue } = await redisWith(user, 'ada@');
  expect(await remarksOn(queue, { PARLOR_QUEUE_PASSWORD: 'sesame' })).toEqual([]);
});

testWithRedis('a Redis that may evict the queue works, with one line from each side', async () => {
  const { queue } = await redisWith('--maxmemory 100mb --maxmemory-policy allkeys-lru');
  const warning = expect.stringMatching(/^parlor: .* Set its maxmemory-policy to noeviction\.$/);
  expect(await remarksOn(queue)).toEqual([warning, warning]);
});

for (const [kind, settings, remedy] of [
  [
    'a cluster',
    async () => `--cluster-enabled yes --cluster-port ${await freePort()}`,
    'It is in cluster mode',
  ],
  ['a replica', async () => `--replicaof 127.0.0.1 ${await freePort()}`, 'Name the primary'],
  ['a full Redis', async () => '--maxmemory 1', 'Give it more memory'],
  [
    'a user who may not run scripts',
    async () => '--user default on nopass ~* +@all -@scripting',
    'the rights',
  ],
] as const) {
  testWithRedis(`${kind} is refused in one line`, async () => {
    const { queue } = await redisWith(await settings());
    for (const args of [WORKER, TOURNAMENT]) expect(refusal(1, [...args, ...queue])).toContain(remedy);
  });
}

testWithRedis('a worker whose rights are taken away says so, and exits with 1', async () => {
  const { queue, command } = await redisWith('--appendonly no');
  const worker = startParlor([...WORKER, ...queue]);
  await worker.says(/Ready/);
  command('acl setuser default -@scripting');
  const { status, stderr } = await worker.ended;
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^.*Ready.*\nparlor: .*NOPERM.*the rights.*\n$/),
  ]);
});
