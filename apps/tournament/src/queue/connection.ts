import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '@parlor/platform';
import { Redis } from 'ioredis';
import { type QueueAddress, reasonOf } from './address.ts';

const CONNECT_MS = 10_000;
const RECONNECT_MS = 500;
const KEEP_ALIVE_MS = 10_000;
const FAREWELL_MS = 2000;

/** Fails at once if Redis is not there. Later it reconnects by itself, and commands wait meanwhile. */
export async function connect(address: QueueAddress, tell: (message: string) => void): Promise<Redis> {
  const { shown, host, port, db, tls, username, password } = address;
  const redis = new Redis({
    ...{ host, port, db, username, password },
    tls: tls ? {} : undefined,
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
  } catch (error) {
    redis.disconnect();
    const reason = patience.aborted ? 'It does not answer.' : reasonOf(error, address);
    throw new Failure(
      `Cannot use the Redis at ${shown}: ${reason} Check that it runs, and the URL and password.`,
    );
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
