// The built `parlor serve` in a process of its own, and clients that speak its messages and know no rules.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import * as z from 'zod';

const TELL_USAGE = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('message', () => process.send(process.resourceUsage())).channel.unref();`;

const usageSchema = z.object({ userCPUTime: z.number(), systemCPUTime: z.number(), maxRSS: z.number() });
const urlSchema = z.object({ url: z.string() });
const messageSchema = z.object({
  type: z.string(),
  reason: z.string().optional(),
  step: z.int().default(0),
  actor: z.int().nullish(),
  choices: z.array(z.object({ action: z.unknown() })).default([]),
  outcome: z.unknown().optional(),
});

type Snapshot = z.infer<typeof messageSchema>;

export interface Served {
  readonly url: string;
  /** Of all its threads, since it started. */
  readonly usage: () => Promise<{ seconds: number; peakMegabytes: number }>;
  /** Gives the address of the new table's socket. */
  readonly create: (table: object) => Promise<string>;
}

export async function withServer<Value>(
  home: string,
  args: readonly string[],
  work: (served: Served) => Promise<Value>,
): Promise<Value> {
  const server = fork(join('dist', 'parlor.js'), ['serve', '--port', '0', '--json', ...args], {
    env: { ...process.env, PARLOR_HOME: home },
    execArgv: [...process.execArgv, `--import=data:text/javascript,${encodeURIComponent(TELL_USAGE)}`],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const ended = once(server, 'exit');
  try {
    const printed: unknown[] = await Promise.race([once(server.stdout ?? server, 'data'), ended]);
    const { url } = urlSchema.parse(JSON.parse(String(printed[0])));
    return await work({
      url,
      usage: async () => {
        server.send('usage');
        const answer: unknown[] = await once(server, 'message');
        const { userCPUTime, systemCPUTime, maxRSS } = usageSchema.parse(answer[0]);
        return { seconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: maxRSS / 1024 };
      },
      create: async (table) => {
        const response = await fetch(`${url}/api/tables`, { method: 'POST', body: JSON.stringify(table) });
        if (!response.ok) throw new Error(await response.text());
        return urlSchema.parse(await response.json()).url.replace(/\w+$/, 'api/tables/$&');
      },
    });
  } finally {
    server.kill();
    await ended;
  }
}

/** One socket. A refusal is a fault of the benchmark. */
export class Client {
  latest: Snapshot | undefined;
  private waiting: (() => void) | undefined;

  constructor(
    private readonly socket: WebSocket,
    first: object,
  ) {
    socket.on('open', () => socket.send(JSON.stringify(first)));
    socket.on('message', (data: Buffer) => {
      const message = messageSchema.parse(JSON.parse(data.toString()));
      if (message.type === 'refused') throw new Error(message.reason);
      if (message.type !== 'table') return;
      this.latest = message;
      this.waiting?.();
    });
  }

  static watch(address: string): Client {
    return new Client(new WebSocket(address), { type: 'watch' });
  }

  until(holds: (table: Snapshot) => unknown): Promise<Snapshot> {
    return new Promise((resolve) => {
      this.waiting = () => this.latest && holds(this.latest) && resolve(this.latest);
      this.waiting();
    });
  }

  /** Takes the first choice. */
  move({ step, choices }: Snapshot): void {
    this.socket.send(JSON.stringify({ type: 'play', step, action: choices[0].action }));
  }

  close(): void {
    this.socket.close();
  }
}

/** Two people at a table that has begun. */
export class Pair {
  private constructor(private readonly clients: readonly Client[]) {}

  static async sit(address: string): Promise<Pair> {
    const clients = [0, 1].map(() => new Client(new WebSocket(address), { type: 'sit' }));
    await Promise.all(clients.map((client) => client.until(({ actor }) => actor !== null)));
    return new Pair(clients);
  }

  /** One move, once any bots have made theirs. Gives the time from sending it until the other seat has it. */
  async move(): Promise<number> {
    const ready = this.clients.map(async (client, index) => ({
      index,
      table: await client.until(({ choices, outcome }) => choices.length > 0 || outcome),
    }));
    const { index, table } = await Promise.race(ready);
    if (table.outcome) throw new Error('A game ended too soon.');
    const moved = ({ step }: Snapshot): boolean => step > table.step;
    const sent = performance.now();
    this.clients[index].move(table);
    await this.clients[1 - index].until(moved);
    const latency = performance.now() - sent;
    await this.clients[index].until(moved);
    return latency;
  }

  close(): void {
    for (const client of this.clients) client.close();
  }
}
