import { setImmediate as letOthersRun } from 'node:timers/promises';

/** For each batch that is played at once. One slow batch then leaves no worker idle. */
const BATCHES_AHEAD = 4;

/** Unlike `Promise.race` with one long-lived promise, this holds on to no result. */
export function unlessStopped<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const stop = (): void => resolve(undefined);
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    work.finally(() => signal.removeEventListener('abort', stop)).then(resolve, reject);
  });
}

/**
 * Starts a few batches for each worker, and gives their results in the order of the batches. More are started only
 * as results are taken, so a slow reader holds the work back. Workers may come and go.
 * The signal ends it at once.
 */
export async function* inOrder<Batch, Played extends object>(
  batches: Iterator<Batch, undefined>,
  play: (batch: Batch) => Promise<Played>,
  workers: { readonly size: number },
  signal: AbortSignal = new AbortController().signal,
): AsyncGenerator<Played, undefined> {
  const underway: Promise<Played>[] = [];
  while (!signal.aborted) {
    while (underway.length < Math.max(1, workers.size) * BATCHES_AHEAD) {
      const batch = batches.next();
      if (batch.done) break;
      const result = play(batch.value);
      // A failure is thrown when its batch's turn comes, and is of no interest if that never does.
      result.catch(() => undefined);
      underway.push(result);
    }
    const next = underway.shift();
    const played = next && (await unlessStopped(next, signal));
    if (played === undefined) return;
    yield played;
    // Results that are ready at once would otherwise keep keys and signals waiting.
    await letOthersRun();
  }
}
