import { availableParallelism } from 'node:os';
import type { Tinypool } from 'tinypool';
import { Failure } from './failure.ts';

/** Work that may run on another thread. Its input and output must survive structured cloning. */
export interface Task<Input, Output> {
  /** By which the worker finds it among the tasks that it serves. */
  readonly name: string;
  readonly run: (input: Input) => Output | Promise<Output>;
}

export interface Pool {
  /** How many tasks run at once. */
  readonly size: number;
  readonly run: <Input, Output>(task: Task<Input, Output>, input: Input) => Promise<Output>;
  /** Ends the threads, and with them any task still running. */
  readonly close: () => Promise<void>;
}

interface Request {
  readonly name: string;
  readonly input: never;
}

/** An error loses its class between threads, so a `Failure` travels as its message. */
type Answer<Output> = { readonly output: Output } | { readonly failure: string };

/** Runs tasks on the calling thread. */
export const inlinePool: Pool = {
  size: 1,
  run: async (task, input) => task.run(input),
  close: () => Promise.resolve(),
};

/** Threads that start on first use. `workerFile` has `serve(…)` as its default export. */
export function threadPool(workerFile: URL, size: number = availableParallelism()): Pool {
  let started: Promise<Tinypool> | undefined;
  const start = async (): Promise<Tinypool> => {
    const { Tinypool } = await import('tinypool');
    return new Tinypool({ filename: workerFile.href, minThreads: 1, maxThreads: size, idleTimeout: 60_000 });
  };
  return {
    size,
    run: async <Input, Output>({ name }: Task<Input, Output>, input: Input): Promise<Output> => {
      const threads = await (started ??= start());
      // eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- tinypool is untyped; `serve` ran this very task
      const answer: Answer<Output> = await threads.run({ name, input });
      if ('failure' in answer) throw new Failure(answer.failure);
      return answer.output;
    },
    close: async () => (await started)?.destroy(),
  };
}

type Tasks = readonly Task<never, unknown>[];

/** Loads some of a worker's tasks. */
type TaskGroup = () => Tasks | Promise<Tasks>;

async function taskNamed(name: string, groups: readonly TaskGroup[]): Promise<Task<never, unknown>> {
  for (const load of groups) {
    const task = (await load()).find((candidate) => candidate.name === name);
    if (task !== undefined) return task;
  }
  throw new Error(`The worker serves no task ${name}.`);
}

/** The worker's side of a thread pool. It loads the groups in order, and only as far as a task needs. */
export function serve(groups: readonly TaskGroup[]): (request: Request) => Promise<Answer<unknown>> {
  const found = new Map<string, Task<never, unknown>>();
  return async ({ name, input }) => {
    const task = found.get(name) ?? (await taskNamed(name, groups));
    found.set(name, task);
    try {
      return { output: await task.run(input) };
    } catch (error) {
      if (error instanceof Failure) return { failure: error.message };
      throw error;
    }
  };
}
