import { spawnSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';
import { MEGABYTE } from '@parlor/platform';

export const median = (values: readonly number[]): number =>
  values.toSorted((one, other) => one - other)[values.length >> 1];

export async function inScratchFolder<Value>(
  work: (folder: string) => Value | Promise<Value>,
): Promise<Value> {
  const folder = await mkdtemp(join(tmpdir(), 'parlor-bench-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}

interface Finished {
  readonly seconds: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a program to its end, and times it by the wall clock. `env` is added to ours. */
export function run(
  [program, ...args]: readonly string[],
  env: NodeJS.ProcessEnv = {},
  cwd?: string,
): Finished {
  const options = { env: { ...process.env, ...env }, cwd, maxBuffer: 64 * MEGABYTE };
  const began = performance.now();
  const { status, error, stdout, stderr } = spawnSync(program, args, { ...options, encoding: 'utf8' });
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
  return { seconds, stdout, stderr };
}

/** Runs the built command, with its data in `home`. */
export const parlor = (
  command: string,
  home: string,
  env: NodeJS.ProcessEnv = {},
  checkout = '.',
): Finished =>
  run([process.execPath, join(checkout, 'dist', 'parlor.js'), ...command.split(' ')], {
    PARLOR_HOME: home,
    ...env,
  });

const TELL_USAGE = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => console.error('\\n' + JSON.stringify(process.resourceUsage())));`;

const usageSchema = z.object({ userCPUTime: z.number(), systemCPUTime: z.number(), maxRSS: z.number() });

interface Usage extends Finished {
  /** Of all its threads. */
  readonly processorSeconds: number;
  readonly peakMegabytes: number;
}

/** Runs the built command, and tells what it used. */
export function usageOf(command: string, home: string, checkout = '.'): Usage {
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(TELL_USAGE)}`;
  const finished = parlor(command, home, { NODE_OPTIONS }, checkout);
  const told = finished.stderr.slice(finished.stderr.lastIndexOf('\n{'));
  const { userCPUTime, systemCPUTime, maxRSS } = usageSchema.parse(JSON.parse(told));
  return {
    ...finished,
    processorSeconds: (userCPUTime + systemCPUTime) / 1e6,
    peakMegabytes: (1024 * maxRSS) / MEGABYTE,
  };
}

/** The median of each measure. They take turns, so that a slow spell of the machine hits them alike. */
export function mediansOf(rounds: number, measures: readonly (() => number)[]): number[] {
  const samples = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    measures.forEach((measure, index) => samples[index].push(measure()));
  return samples.map(median);
}
