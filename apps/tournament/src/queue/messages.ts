import { isOutside, outsideNameOf } from '@parlor/arena';
import type { Job } from '@parlor/arena/runs';
import { conform, folded, parseJson } from '@parlor/core';
import type { Redis } from 'ioredis';
import * as z from 'zod';

// Every version of Parlor must read these shapes alike, or it could not say why it refuses a job.

export const QUEUE_NAME = 'parlor';
const ROSTER_KEY = 'parlor:workers';
export const HEARTBEAT_MS = 1000;
const ABSENCE_SECONDS = 8;
/** Answers outlive a tournament that was killed by this much. */
const ANSWER_SECONDS = 600;

/** A job's data on the queue. `sender` is the process that waits for the answer, and `ticket` its number for the job. */
export const queuedJobSchema = z.object({
  version: z.string(),
  sender: z.uuid(),
  ticket: z.int(),
  job: z.unknown(),
});
export type QueuedJob = z.infer<typeof queuedJobSchema>;

const outcomeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('played'), result: z.unknown() }),
  // Another worker may be able to play it.
  z.object({ kind: z.literal('refused'), reason: z.string() }),
  z.object({ kind: z.literal('failed'), reason: z.string() }),
]);
export type JobOutcome = z.infer<typeof outcomeSchema>;

const answerSchema = z.object({ ticket: z.int(), worker: z.string(), verdict: outcomeSchema });
export type Answer = z.infer<typeof answerSchema>;

const workerInfoSchema = z.object({
  id: z.string(),
  version: z.string(),
  threads: z.int().min(1).max(1024),
  bots: z.array(z.string()),
});
/** What a worker tells of itself. */
export type WorkerInfo = z.infer<typeof workerInfoSchema>;

function read<Value>(schema: z.ZodType<Value>, text: string): Value | undefined {
  const json = parseJson(text);
  const value = json.ok ? conform(schema, json.value) : json;
  return value.ok ? value.value : undefined;
}

/** The job's outside bots that are not among these. */
export function missingBots({ game, players }: Job, bots: readonly string[]): string[] {
  const needed = new Set(players.filter((seating) => isOutside(game, seating)).map(outsideNameOf));
  return [...needed].filter((name) => !bots.map(folded).includes(folded(name)));
}

export const answersKey = (sender: string): string => `parlor:answers:${sender}`;

// Not as the job's return value, which BullMQ would keep in a stream that every tournament reads.
export async function sendAnswer(redis: Redis, sender: string, answer: Answer): Promise<void> {
  const key = answersKey(sender);
  await Promise.all([redis.rpush(key, JSON.stringify(answer)), redis.expire(key, ANSWER_SECONDS)]);
}

/** Waits a moment for an answer, and keeps the connection busy meanwhile. */
export async function nextAnswer(redis: Redis, sender: string): Promise<Answer | undefined> {
  const popped = await redis.blpop(answersKey(sender), 1);
  return popped ? read(answerSchema, popped[1]) : undefined;
}

/** By Redis's clock, since those of the machines may differ. */
const secondsOn = async (redis: Redis): Promise<number> => Number((await redis.time())[0]);

export async function signIn(redis: Redis, info: WorkerInfo): Promise<void> {
  const now = await secondsOn(redis);
  await Promise.all([
    redis.zadd(ROSTER_KEY, now, JSON.stringify(info)),
    redis.zremrangebyscore(ROSTER_KEY, 0, now - ABSENCE_SECONDS),
  ]);
}

export const signOut = (redis: Redis, info: WorkerInfo): Promise<unknown> =>
  redis.zrem(ROSTER_KEY, JSON.stringify(info));

export async function presentWorkers(redis: Redis): Promise<WorkerInfo[]> {
  const entries = await redis.zrangebyscore(ROSTER_KEY, (await secondsOn(redis)) - ABSENCE_SECONDS, '+inf');
  return entries.flatMap((text) => read(workerInfoSchema, text) ?? []);
}
