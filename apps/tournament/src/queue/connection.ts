import { once } from 'node:events';
import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { unlessStopped } from '@parlor/arena';
import { Failure } from '@parlor/platform';
import { Redis } from 'ioredis';
import { type QueueAddress, reasonOf } from './address.ts';
import { QUEUE_NAME } from './messages.ts';

const CONNECT_MS = 10_000;
const RECONNECT_MS = 500;
const KEEP_ALIVE_MS = 10_000;
const FAREWELL_MS = 2000;

/** BullMQ's check needs `INFO`, which a locked-down Redis refuses, and it warns in words of its own. */
export const BULLMQ_OPTIONS = { skipVersionCheck: true };

/** What to do about a refusal, by its words. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/NOPERM|can't (run|access)/, 'Give its user the rights "~parlor:* ~bull:parlor:* +@all -@dangerous".'],
  [/READONLY/, 'Name the primary server.'],
  [/OOM|MISCONF/, 'Give it more memory or disk space.'],
  [/unknown command/i, 'Parlor needs Redis 6.2 or later, with its scripts.'],
];

/** Explains what Redis, or the way to it, answered. */
export function redisFailure(error: unknown, address: QueueAddress): Failure {
  const reason = reasonOf(error, address);
  const remedy = REMEDIES.find(([words]) => words.test(reason))?.[1];
  const explained = /^(CROSSSLOT|CLUSTERDOWN|MOVED)\b|in cluster mode/.test(reason)
    ? 'It is in cluster mode, and Parlor needs a single server.'
    : `${reason} ${remedy ?? 'Check that it runs, and the URL and password.'}`;
  return new Failure(`Cannot use the Redis at ${address.shown}: ${explained}`, { cause: error });
}

/** Does what the queue will: a script that writes keys of both families, which a cluster would keep apart. */
const tryWriting = (redis: Redis): Promise<unknown> =>
  redis.eval(
    "for _, key in ipairs(KEYS) do redis.call('SET', key, 1, 'PX', 1) end",
    2,
    'parlor:trial',
    `bull:${QUEUE_NAME}:trial`,
  );

/** The tournament makes good the loss of a key that expires, but not that of the queue's own lists. */
async function mayEvictQueue(redis: Redis): Promise<boolean> {
  const memory = await redis.info('memory').catch(() => '');
  return /^maxmemory:[1-9]/m.test(memory) && /^maxmemory_policy:allkeys/m.test(memory);
}

/** Fails at once if Redis is not there or cannot hold the queue. Later it reconnects by itself, and commands wait meanwhile. */
export async function connect(address: QueueAddress, tell: (message: string) => void): Promise<Redis> {
  const { shown, host, port, db, tls, username, password } = address;
  const redis = new Redis({
    ...{ host, port, db, username, password },
    // A proxy that serves several hosts needs the name (SNI), which ioredis does not send by itself.
    tls: tls ? { servername: isIP(host) ? undefined : host } : undefined,
    // The ready check needs the right to run `INFO`. Instead, 2 resends a command while Redis loads its data.
    enableReadyCheck: false,
    reconnectOnError: ({ message }) => message.startsWith('LOADING') && 2,
    maxRetriesPerRequest: null,
    keepAlive: KEEP_ALIVE_MS,
    disconnectTimeout: 0,
    retryStrategy: () => RECONNECT_MS,
  });
  // Each attempt to reconnect would be an error; the loss is told once, below.
  redis.on('error', () => undefined);
  const patience = AbortSignal.timeout(CONNECT_MS);
  try {
    await once(redis, 'ready', { signal: patience });
    const [, evicts] =
      (await unlessStopped(Promise.all([tryWriting(redis), mayEvictQueue(redis)]), patience)) ?? [];
    patience.throwIfAborted();
    if (evicts)
      tell(
        `The Redis at ${shown} drops keys when it is full, which can stall a run. Set its maxmemory-policy to noeviction.`,
      );
  } catch (error) {
    redis.disconnect();
    throw redisFailure(patience.aborted ? 'It does not answer.' : error, address);
  }
  let lost = false;
  redis.on('reconnecting', () => {
    if (!lost) tell(`The Redis at ${shown} is gone. Waiting for it to come back.`);
    lost = true;
  });
  redis.on('ready', () => {
    if (lost) tell('Redis is back.');
    lost = false;
  });
  return redis;
}

/** Tidies up if Redis is there. What is left undone expires, or is dropped by a worker. */
export async function farewell(redis: Redis, deeds: () => readonly Promise<unknown>[]): Promise<void> {
  if (redis.status !== 'ready') return;
  await Promise.race([Promise.allSettled(deeds()), sleep(FAREWELL_MS, undefined, { ref: false })]);
}
