import { clearInterval, setInterval } from 'node:timers';
import { range, sum } from '@parlor/core';
import type { Task } from '@parlor/platform';
import type { BuildContext } from './table.ts';

const CLAIMED = 0;
const DONE = 1;
const PROGRESS_MS = 100;
/** Most waits at the end of a layer are shorter than it takes to wake a thread. */
const SPINS = 20_000;

/** Work in layers: the units of one layer don't depend on each other, only on earlier layers. */
export interface ParallelJob {
  /** How many units each layer has, in the order of work. */
  readonly layers: readonly number[];
  readonly counters: Int32Array;
  /** This thread's number, from 0, to find its own scratch memory by. */
  readonly member: number;
}

function waitUntilDone(counters: Int32Array, count: number): void {
  for (let spin = 0, done = Atomics.load(counters, DONE); done < count; done = Atomics.load(counters, DONE)) {
    if (++spin > SPINS) Atomics.wait(counters, DONE, done);
  }
}

/** A thread's part: it claims units until none is left. One thread alone would finish them all. */
export function workThrough(
  { layers, counters }: ParallelJob,
  work: (layer: number, unit: number) => void,
): void {
  let layer = 0;
  let layerStart = 0;
  for (;;) {
    const claimed = Atomics.add(counters, CLAIMED, 1);
    while (layer < layers.length && claimed >= layerStart + layers[layer]) layerStart += layers[layer++];
    if (layer === layers.length) return;
    waitUntilDone(counters, layerStart);
    work(layer, claimed - layerStart);
    if (Atomics.add(counters, DONE, 1) + 1 === layerStart + layers[layer]) Atomics.notify(counters, DONE);
  }
}

/** Runs a task that calls `workThrough` on each of the pool's threads, and reports their progress. */
export async function runInParallel<Job>(
  { pool, progress }: BuildContext,
  task: Task<Job & ParallelJob, void>,
  job: Job,
  layers: readonly number[],
): Promise<void> {
  const counters = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  const units = sum(layers);
  const timer = setInterval(() => progress(Atomics.load(counters, DONE) / units), PROGRESS_MS);
  try {
    await Promise.all(range(pool.size).map((member) => pool.run(task, { ...job, layers, counters, member })));
  } finally {
    clearInterval(timer);
  }
}
