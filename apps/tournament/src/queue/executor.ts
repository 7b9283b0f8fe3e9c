import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  asJson,
  type BatchResult,
  type Executor,
  type Job,
  readResult,
  versionFor,
} from '@parlor/arena/runs';
import { sum } from '@parlor/core';
import { Failure } from '@parlor/platform';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { QueueAddress } from './address.ts';
import { BULLMQ_OPTIONS, connect, farewell, redisFailure } from './connection.ts';
import {
  type Answer,
  answersKey,
  type WorkerInfo,
  HEARTBEAT_MS,
  missingBots,
  nextAnswer,
  type QueuedJob,
  presentWorkers,
  QUEUE_NAME,
} from './messages.ts';

/** A worker that starts with the tournament, or reconnects with it, is not missed before this. */
const GRACE_MS = 3000;
const LONGEST_SILENCE_MS = 120_000;

export interface QueueOptions {
  readonly address: QueueAddress;
  /** This Parlor's. Only workers of the same version play its jobs. */
  readonly version: string;
  readonly tell: (message: string) => void;
}

interface Wanted {
  readonly job: Job;
  readonly resolve: (result: BatchResult) => void;
  readonly reject: (error: Error) => void;
}

/**
 * Only this process knows which batches are still wanted. It queues again whatever Redis has lost, and takes the
 * first answer to each, so a batch may be played twice but counts once.
 */
class QueueExecutor implements Executor {
  private readonly sender = randomUUID();
  private readonly wanted = new Map<number, Wanted>();
  private readonly ended = new AbortController();
  private readonly refusalsTold = new Set<string>();
  private readonly listener: Redis;
  private readonly silence: NodeJS.Timeout;
  private tickets = 0;
  private failure?: Failure;
  /** Any job of the run: all need the same bots. */
  private sample?: Job;
  /** Those that can play this run. */
  private workers: readonly WorkerInfo[] = [];
  private lastStaffed = performance.now();
  private toldOfNoWorkers = false;

  constructor(
    private readonly redis: Redis,
    private readonly queue: Queue<QueuedJob>,
    private readonly options: QueueOptions,
  ) {
    this.listener = redis.duplicate().on('error', () => undefined);
    const gone = `The Redis at ${options.address.shown} has not answered for ${LONGEST_SILENCE_MS / 1000} seconds.`;
    this.silence = setTimeout(() => this.fail(gone), LONGEST_SILENCE_MS);
    this.watch(this.listen());
    this.watch(this.patrol());
  }

  get size(): number {
    return Math.max(1, sum(this.workers.map(({ threads }) => threads)));
  }

  play(job: Job): Promise<BatchResult> {
    if (this.failure) return Promise.reject(this.failure);
    this.sample = job;
    return new Promise((resolve, reject) => this.request({ job, resolve, reject }));
  }

  async close(): Promise<void> {
    this.ended.abort();
    clearTimeout(this.silence);
    this.listener.disconnect();
    await farewell(this.redis, () => [
      ...[...this.wanted.keys()].map((ticket) => this.queue.remove(this.jobId(ticket))),
      this.redis.del(answersKey(this.sender)),
    ]);
    this.redis.disconnect();
  }

  private jobId(ticket: number): string {
    return `${this.sender}-${ticket}`;
  }

  private request(wanted: Wanted): void {
    const ticket = this.tickets++;
    this.wanted.set(ticket, wanted);
    this.watch(this.enqueue(ticket, wanted.job));
  }

  /** BullMQ ignores a job whose id it still holds. */
  private async enqueue(ticket: number, job: Job): Promise<void> {
    const queued: QueuedJob = {
      version: versionFor(this.options.version, job),
      sender: this.sender,
      ticket,
      job: asJson(job),
    };
    await this.queue.add('batch', queued, {
      jobId: this.jobId(ticket),
      removeOnComplete: true,
      removeOnFail: true,
    });
  }

  private async listen(): Promise<void> {
    while (!this.ended.signal.aborted) {
      const answer = await nextAnswer(this.listener, this.sender);
      if (answer) this.take(answer);
    }
  }

  private take({ ticket, worker, verdict }: Answer): void {
    const wanted = this.wanted.get(ticket);
    if (wanted === undefined) return;
    if (verdict.kind === 'failed') return this.fail(`The worker on ${worker} failed. ${verdict.reason}`);
    if (verdict.kind === 'refused') {
      const refusal = `The worker on ${worker} refuses the run. ${verdict.reason}`;
      if (this.unstaffed) return this.fail(refusal);
      if (this.workers.length > 0 && !this.refusalsTold.has(refusal)) {
        this.refusalsTold.add(refusal);
        this.options.tell(`${refusal} The others play on.`);
      }
      this.wanted.delete(ticket);
      return this.request(wanted);
    }
    const result = readResult(wanted.job, wanted.job.batch, verdict.result);
    if (!result.ok) return this.fail(`The worker on ${worker} sent a bad result. ${result.reason}`);
    this.wanted.delete(ticket);
    wanted.resolve(result.value);
  }

  private get unstaffed(): boolean {
    return this.workers.length === 0 && performance.now() - this.lastStaffed > GRACE_MS;
  }

  private async patrol(): Promise<void> {
    const { signal } = this.ended;
    while (!signal.aborted) {
      this.updateWorkers(await presentWorkers(this.redis));
      this.silence.refresh();
      await Promise.all(
        [...this.wanted].map(async ([ticket, { job }]) => {
          const held = await this.redis.exists(this.queue.toKey(this.jobId(ticket)));
          if (!held && this.wanted.has(ticket) && !signal.aborted) await this.enqueue(ticket, job);
        }),
      );
      await sleep(HEARTBEAT_MS, undefined, { signal });
    }
  }

  private updateWorkers(present: readonly WorkerInfo[]): void {
    const { address, version, tell } = this.options;
    const { sample } = this;
    const hasBots = ({ bots }: WorkerInfo): boolean =>
      sample !== undefined && missingBots(sample, bots).length === 0;
    this.workers = present.filter((info) => info.version === version && hasBots(info));
    if (this.workers.length > 0) this.lastStaffed = performance.now();
    const deserted = present.length === 0 && this.unstaffed;
    if (deserted && !this.toldOfNoWorkers)
      tell(`The queue has no workers. Waiting for one: parlor worker --queue ${address.shown}`);
    this.toldOfNoWorkers = deserted;
  }

  private watch(work: Promise<void>): void {
    const { address } = this.options;
    work.catch((error: unknown) => this.fail(redisFailure(error, address).message));
  }

  private fail(message: string): void {
    if (this.ended.signal.aborted) return;
    this.ended.abort();
    this.failure = new Failure(message);
    for (const { reject } of this.wanted.values()) reject(this.failure);
  }
}

/** Lends the work an executor whose batches are played by `parlor worker`, wherever that runs. */
export async function withQueue<Value>(
  options: QueueOptions,
  work: (executor: Executor) => Promise<Value>,
): Promise<Value> {
  const redis = await connect(options.address, options.tell);
  // Nobody reads the stream of events.
  const queue = new Queue<QueuedJob>(QUEUE_NAME, {
    ...BULLMQ_OPTIONS,
    connection: redis,
    streams: { events: { maxLen: 100 } },
  });
  // These are the connection's errors again.
  queue.on('error', () => undefined);
  const executor = new QueueExecutor(redis, queue, options);
  try {
    return await work(executor);
  } finally {
    await executor.close();
  }
}
