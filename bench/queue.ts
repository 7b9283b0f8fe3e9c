// What a full batch of Farkle costs to play, to store and to queue, in processor time. It starts its own Redis.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { lineUp, loadGame, required } from '@parlor/arena';
import {
  batchesOf,
  type BatchResult,
  type Executor,
  jobFor,
  MOST_GAMES_IN_BATCH,
  planRun,
  playBatch,
  playRun,
} from '@parlor/arena/runs';
import { TournamentTally } from '@parlor/arena/tournament';
import { parseAddress, withQueue } from '@parlor/tournament/queue';
import { RunStore } from '@parlor/tournament/stored';

if (spawnSync('redis-server', ['--version']).status !== 0) {
  console.log('Skipped: it needs redis-server.');
  process.exit();
}

const BATCHES = 60;
const version = execFileSync(process.execPath, ['dist/parlor.js', '--version'], { encoding: 'utf8' }).trim();
const home = await mkdtemp(join(tmpdir(), 'parlor-bench-'));
const game = await loadGame('farkle');
const players = lineUp(game, [{ player: 'greedy' }, { player: 'cautious' }]);
const run = required(
  planRun({
    game,
    settings: game.settings.defaults,
    players,
    gamesEach: 1_000_000,
    seed: 1,
  }),
);
const full = [...batchesOf(run)].filter(({ blocks }) => blocks * run.seats === MOST_GAMES_IN_BATCH);

function ownMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Plays a stored run, and gives how far each meter moves in a full batch. */
async function perBatch(executor: Executor, meters: () => number[]): Promise<number[]> {
  const stored = await new RunStore(home, version, () => undefined).start(run, { bots: [], reports: [] });
  if (stored === undefined) throw new Error('The run is not stored.');
  const enough = new AbortController();
  const readings: number[][] = [];
  await playRun(run, new TournamentTally(run), {
    executor,
    signal: enough.signal,
    onBatch: (batch, result, state) => {
      stored.save(batch, result, state.games);
      if (batch.index === full[0].index || batch.index === full[BATCHES].index) readings.push(meters());
      if (readings.length === 2) enough.abort();
    },
  });
  stored.close();
  return readings[1].map((last, meter) => (last - readings[0][meter]) / BATCHES);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  await once(server.close(), 'close');
  if (address === null || typeof address === 'string') throw new Error('A TCP server has a port.');
  return address.port;
}

const results = new Map<number, BatchResult>();
let bareMs = 0;
for (const batch of batchesOf(run)) {
  const before = ownMs();
  results.set(batch.index, await playBatch(jobFor(run, batch), {}));
  if (batch.index > full[0].index) bareMs += (ownMs() - before) / BATCHES;
  if (batch.index === full[BATCHES].index) break;
}
const played: Executor = {
  size: 1,
  play: ({ batch }) => Promise.resolve(results.get(batch.index) ?? { outcomes: [] }),
};
const [keepMs] = await perBatch(played, () => [ownMs()]);
console.log(`Playing a batch: ${bareMs.toFixed(1)} ms`);
console.log(
  `Counting and storing it: ${keepMs.toFixed(2)} ms, leaving ${(bareMs / (bareMs + keepMs)).toFixed(2)} of the speed`,
);

const port = String(await freePort());
const url = `redis://127.0.0.1:${port}`;
const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', '', '--dir', home]);
for await (const line of createInterface({ input: redis.stdout })) if (/Ready to accept/i.test(line)) break;
const worker = spawn(process.execPath, ['dist/parlor.js', 'worker', '--queue', url, '--workers', '2'], {
  env: { ...process.env, PARLOR_HOME: home },
  stdio: 'ignore',
});

function meters(): number[] {
  const info = execFileSync('redis-cli', ['-h', '127.0.0.1', '-p', port, 'info'], { encoding: 'utf8' });
  const field = (name: string): number => Number(new RegExp(`^${name}:(.+)`, 'm').exec(info)?.[1]);
  return [ownMs(), (field('used_cpu_user') + field('used_cpu_sys')) * 1000, field('total_net_output_bytes')];
}

try {
  const options = { address: parseAddress(url, ''), version, tell: () => undefined };
  const [hostMs, redisMs, bytes] = await withQueue(options, (executor) => perBatch(executor, meters));
  const feeds = (ms: number): string => `${ms.toFixed(2)} ms, enough for ${Math.floor(bareMs / ms)} threads`;
  console.log(`Through the queue, the tournament's process: ${feeds(hostMs)}`);
  console.log(`Redis: ${feeds(redisMs)}; it sends ${(bytes / 1024).toFixed(0)} KB`);
} finally {
  for (const child of [worker, redis]) {
    child.kill();
    await once(child, 'exit');
  }
  await rm(home, { recursive: true });
}
