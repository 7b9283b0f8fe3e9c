import { availableParallelism } from 'node:os';
import type { Tinypool } from 'tinypool';
import { asFailure, Failure } from './failure.ts';

/** Work that may run on another thread. What goes there and back must survive structured cloning. */
export interface Task<Input, Output> {
  /** As `group:task`. A worker loads only that group to find it. */
  readonly name: string;
  run(input: Input): Output | Promise<Output>;
  /** For an input that cannot be cloned: what is sent in its place, and how the worker makes the input of that. */
  encode?(input: Input): unknown;
  decode?(sent: never): Promise<Input>;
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
    // A flag of the calling program's, such as --input-type, could keep a thread from starting.
    return new Tinypool({
      filename: workerFile.href,
      execArgv: [],
      minThreads: 1,
      maxThreads: size,
      idleTimeout: 60_000,
    });
  };
  return {
    size,
    run: async <Input, Output>({ name, encode }: Task<Input, Output>, input: Input): Promise<Output> => {
      const threads = await (started ??= start());
      // eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- tinypool is untyped; `serve` ran this very task
      const answer: Answer<Output> = await threads.run({ name, input: encode ? encode(input) : input });
      if ('failure' in answer) throw new Failure(answer.failure);
      return answer.output;
    },
    close: async () => (await started)?.destroy(),
  };
}

export type Tasks = readonly Task<unknown, unknown>[];

/** The worker's side of a thread pool. `loadGroup` gives the tasks whose names start with that group's. */
export function serve(
  loadGroup: (group: string) => Promise<Tasks>,
): (request: Request) => Promise<Answer<unknown>> {
  const found = new Map<string, Tasks[number]>();
  return async ({ name, input }) => {
    const task = found.get(name) ?? (await loadGroup(name.split(':')[0])).find((own) => own.name === name);
    if (task === undefined) throw new Error(`The worker serves no task ${name}.`);
    found.set(name, task);
    try {
      return { output: await task.run(task.decode ? await task.decode(input) : input) };
    } catch (error) {
      const failure = asFailure(error);
      if (failure) return { failure: failure.message };
      throw error;
    }
  };
}
