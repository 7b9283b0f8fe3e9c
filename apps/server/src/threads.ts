import { availableParallelism } from 'node:os';
import { range } from '@parlor/core';
import { Failure, type Pool, type Task } from '@parlor/platform';
import type { Client } from './clients.ts';

/** A thread takes some tens of megabytes. */
const MOST_THREADS_OF_A_KIND = 4;
/** Bots are slow once they have taken this much longer than `QUICK_MS` a decision. The slack covers loading a game. */
const SLACK_MS = 1500;
const QUICK_MS = 15;

/** Clients take turns at a pool, however many tasks each has waiting. */
export class FairPool {
  /** The client whose turn is next comes first. */
  private readonly waiting = new Map<Client, (() => void)[]>();
  private running = 0;

  constructor(readonly pool: Pool) {}

  /** `onDone` hears how long the task had its thread. */
  async run<Input, Output>(
    client: Client,
    task: Task<Input, Output>,
    input: Input,
    onDone?: (ms: number) => void,
  ): Promise<Output> {
    if (this.running < this.pool.size) this.running++;
    else
      await new Promise<void>((start) =>
        this.waiting.set(client, [...(this.waiting.get(client) ?? []), start]),
      );
    const began = performance.now();
    try {
      return await this.pool.run(task, input);
    } finally {
      onDone?.(performance.now() - began);
      this.startNext();
    }
  }

  waitingOf(client: Client): number {
    return this.waiting.get(client)?.length ?? 0;
  }

  private startNext(): void {
    const [next] = this.waiting;
    if (next === undefined) return void this.running--;
    const [client, [start, ...rest]] = next;
    this.waiting.delete(client);
    if (rest.length > 0) this.waiting.set(client, rest);
    start();
  }
}

const lent = (size: number, run: Pool['run']): Pool => ({ size, run, close: () => Promise.resolve() });

/**
 * The server's worker threads, which start on first use. Each kind of work has its own, so that neither a
 * review nor `master` holds up a hint or a quick bot.
 */
export class Threads {
  readonly solvers: Pool;
  private readonly coach: FairPool;
  private readonly reviews: FairPool;
  private readonly quickBots: FairPool;
  private readonly slowBots: readonly FairPool[];
  /** By game and bots: how far they have overrun. */
  private readonly overruns = new Map<string, number>();
  private tables = 0;

  constructor(newPool: (size: number) => Pool) {
    // One core is left to the tables.
    const size = Math.max(1, Math.min(MOST_THREADS_OF_A_KIND, availableParallelism() - 1));
    this.solvers = newPool(size + 1);
    this.coach = new FairPool(newPool(size));
    this.reviews = new FairPool(newPool(size));
    this.quickBots = new FairPool(newPool(1));
    this.slowBots = range(size).map(() => new FairPool(newPool(1)));
  }

  /** For work that someone is waiting on, such as a hint. */
  forCoach(client: Client): Pool {
    const { coach } = this;
    return lent(coach.pool.size, (task, input) =>
      coach.waitingOf(client) < client.limits.coachTasks
        ? coach.run(client, task, input)
        : Promise.reject(new Failure('The coach has too many questions waiting. Ask again in a moment.')),
    );
  }

  forReview(client: Client): Pool {
    return lent(this.reviews.pool.size, (task, input) => this.reviews.run(client, task, input));
  }

  /** For one table's bots. `lineUp` names its game and the bots that now play in it. */
  forBots(client: Client, lineUp: () => string): Pool {
    const { overruns, quickBots } = this;
    const slowBots = this.slowBots[this.tables++ % this.slowBots.length];
    return lent(1, (task, input) => {
      const key = lineUp();
      if ((overruns.get(key) ?? 0) > SLACK_MS) return slowBots.run(client, task, input);
      const onDone = (ms: number): unknown =>
        overruns.set(key, Math.max(0, (overruns.get(key) ?? 0) + ms - QUICK_MS));
      return quickBots.run(client, task, input, onDone);
    });
  }

  async close(): Promise<void> {
    const shared = [this.coach, this.reviews, this.quickBots, ...this.slowBots];
    await Promise.all([this.solvers, ...shared.map(({ pool }) => pool)].map((pool) => pool.close()));
  }
}
