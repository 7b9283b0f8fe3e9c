import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SolverCache } from '@parlor/ai';
import { type GameDefinition, tablesFor } from '@parlor/arena';
import { type OutsideBot, withinFileLimit } from '@parlor/arena/outside';
import { batchTask, gameOf, readJob, versionFor } from '@parlor/arena/runs';
import { conform, counted, folded, listed, quoted } from '@parlor/core';
import { Failure, type Pool } from '@parlor/platform';
import { Worker } from 'bullmq';
import { BULLMQ_OPTIONS, connect, farewell, redisFailure } from './connection.ts';
import type { QueueOptions } from './executor.ts';
import {
  type WorkerInfo,
  HEARTBEAT_MS,
  missingBots,
  type QueuedJob,
  queuedJobSchema,
  QUEUE_NAME,
  sendAnswer,
  signIn,
  signOut,
  type JobOutcome,
} from './messages.ts';

/** A job whose worker has died is queued again after these two times, at most. */
const LOCK_MS = 8000;
const STALL_CHECK_MS = 2000;
/** Refusing is quick, so without a rest a worker would snatch every job from those that can play it. */
const REST_MS = 1000;
const MOST_REMEMBERED = 1000;

export interface WorkerOptions extends QueueOptions {
  readonly pool: Pool;
  readonly tables: SolverCache;
  /** The only commands that it runs. In a folder of bots, a name may be taken in one game and free in another. */
  readonly bots: ReadonlyMap<GameDefinition, readonly OutsideBot[]>;
  /** Ends the work. */
  readonly signal: AbortSignal;
}

async function playJob(
  queued: QueuedJob,
  { version, pool, tables, bots: byGame }: WorkerOptions,
): Promise<JobOutcome> {
  const mismatch = (own: string): JobOutcome => ({
    kind: 'refused',
    reason: `The tournament has Parlor ${quoted(queued.version)} and the worker ${quoted(own)}, whose games may differ. Install the same version on both.`,
  });
  // Another version's job may not even be readable, so the bots' revisions are compared later.
  if (!`${queued.version}+`.startsWith(`${version}+`)) return mismatch(version);
  const game = await gameOf(queued.job, [...byGame.keys()]);
  if (!game.ok) return { kind: 'refused', reason: game.reason };
  const read = readJob(game.value, queued.job);
  if (!read.ok) return { kind: 'failed', reason: `The job cannot be played. ${read.reason}` };
  const job = read.value;
  if (queued.version !== versionFor(version, job)) return mismatch(versionFor(version, job));
  const bots = byGame.get(job.game) ?? [];
  const missing = missingBots(
    job,
    bots.map(({ name }) => name),
  );
  if (missing.length > 0) {
    const reason = `The worker has no command for ${listed(missing.map(quoted))}. Start it with --bot NAME=COMMAND or --bots DIR.`;
    return { kind: 'refused', reason };
  }
  const seated = job.players.flatMap(({ player }) =>
    bots.filter(({ name }) => folded(name) === folded(player)).map((bot) => ({ ...bot, name: player })),
  );
  try {
    const loaded = await tables.load(tablesFor(job.game, job.settings, job.players));
    return {
      kind: 'played',
      result: await pool.run(batchTask, {
        ...job,
        tables: loaded,
        outside: withinFileLimit({ bots: seated }, pool.size),
      }),
    };
  } catch (error) {
    // Even a bug must be answered, or the job would be queued again for ever.
    return { kind: 'failed', reason: error instanceof Failure ? error.message : String(error) };
  }
}

/** Plays the queue's jobs, one for each thread of the pool, until the signal or a command that Redis refuses. */
export async function serveQueue(options: WorkerOptions): Promise<void> {
  const { address, version, tell, pool, bots } = options;
  const refused = new AbortController();
  const signal = AbortSignal.any([options.signal, refused.signal]);
  const redis = await connect(address, tell);
  const names = new Set([...bots.values()].flat().map(({ name }) => name));
  const info: WorkerInfo = { id: randomUUID(), version, threads: pool.size, bots: [...names] };
  const told = new Set<string>();
  const tellOnce = (message: string, to = ''): void => {
    if (told.size > MOST_REMEMBERED) told.clear();
    if (!told.has(to + message)) tell(message);
    told.add(to + message);
  };
  const stopIfRefused = (error: unknown): void => {
    // BullMQ would ask again without a pause. Other errors follow from a lost connection or a lost job, which the
    // tournament makes good.
    if (error instanceof Error && error.name === 'ReplyError') refused.abort(error);
  };

  const answer = async (data: unknown): Promise<void> => {
    const queued = conform(queuedJobSchema, data);
    if (!queued.ok) return tellOnce(`Dropped a job that is not Parlor's. ${queued.reason}`);
    const { sender, ticket } = queued.value;
    const verdict = await playJob(queued.value, options);
    // Ending the threads fails their batches, through no fault of the run.
    if (signal.aborted) return;
    tellOnce(
      verdict.kind === 'played' ? 'Playing for a tournament.' : `Refused a job. ${verdict.reason}`,
      sender,
    );
    await sendAnswer(redis, sender, { ticket, worker: hostname(), verdict });
    if (verdict.kind === 'refused') await sleep(REST_MS);
  };

  const beat = (): void => {
    if (redis.status === 'ready') signIn(redis, info).catch(stopIfRefused);
  };
  beat();
  const heart = setInterval(beat, HEARTBEAT_MS);
  const worker = new Worker<unknown>(QUEUE_NAME, ({ data }) => answer(data), {
    ...BULLMQ_OPTIONS,
    connection: redis,
    concurrency: pool.size,
    lockDuration: LOCK_MS,
    stalledInterval: STALL_CHECK_MS,
    runRetryDelay: HEARTBEAT_MS,
  });
  worker.on('error', stopIfRefused);
  tell(`Ready on ${address.shown}, with ${counted(pool.size, 'thread')}. Ctrl-C stops.`);
  if (!signal.aborted) await once(signal, 'abort');
  clearInterval(heart);
  const closed = worker.close(true).catch(stopIfRefused);
  await farewell(redis, () => [signOut(redis, info), closed]);
  redis.disconnect();
  if (!options.signal.aborted) throw redisFailure(refused.signal.reason, address);
}
