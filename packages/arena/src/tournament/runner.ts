import { once } from 'node:events';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { type Batch, batchesOf, type BatchResult, jobFor } from './batch.ts';
import type { Executor } from './executor.ts';
import type { Run } from './run.ts';
import type { GameResult, Summary } from './summary.ts';
import { type RunState, Tally } from './tally.ts';

export type { RunState };

export interface PlayedGame {
  readonly result: GameResult;
  /** Given if the run asks for them, and the batch was not an earlier one. */
  readonly record?: string;
  readonly commentary?: readonly string[];
}

/** The callbacks are called in schedule order, one at a time, and waited for. */
export interface RunOptions {
  readonly executor: Executor;
  /** Ends the run at once, with the summary of the games counted so far. */
  readonly signal?: AbortSignal;
  /** The result of a batch that was finished earlier, which is then not played again. */
  readonly earlier?: (batch: Batch) => BatchResult | undefined;
  /** Gets every game that counts, a batch at a time, earlier ones too. */
  readonly onGames?: (games: readonly PlayedGame[]) => void | Promise<void>;
  /** Hears of each newly played batch, after `onGames` has had its games. */
  readonly onBatch?: (batch: Batch, result: BatchResult, state: RunState) => void | Promise<void>;
  /** Called before the first batch, and after each. */
  readonly onProgress?: (state: RunState) => void;
}

/** For each batch that the executor plays at once. One slow batch then leaves no worker idle. */
const BATCHES_AHEAD = 4;

interface Underway {
  readonly batch: Batch;
  readonly fresh: boolean;
  readonly result: Promise<BatchResult>;
}

/** Unlike `Promise.race` with one long-lived promise, this holds on to no result. */
async function unlessStopped<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value | undefined> {
  if (signal.aborted) return undefined;
  const done = new AbortController();
  const stopped = once(signal, 'abort', { signal: done.signal }).then(() => undefined);
  return Promise.race([work, stopped]).finally(() => done.abort());
}

async function count(
  tally: Tally,
  { batch, fresh }: Underway,
  result: BatchResult,
  options: RunOptions,
): Promise<void> {
  const { onGames, onBatch, onProgress } = options;
  const games: PlayedGame[] = [];
  const collect = (game: GameResult): void => {
    games.push({
      result: game,
      record: result.records?.[games.length],
      commentary: result.commentaries?.[games.length],
    });
  };
  tally.addBatch(batch, result.outcomes, onGames && collect);
  await onGames?.(games);
  if (fresh) await onBatch?.(batch, result, tally);
  onProgress?.(tally);
}

/** Plays a run. Results are counted in schedule order, so they don't depend on who played them or when. */
export async function runTournament(run: Run, options: RunOptions): Promise<Summary> {
  const { executor, earlier, signal = new AbortController().signal } = options;
  const tally = new Tally(run);
  const batches = batchesOf(run);
  const underway: Underway[] = [];
  const ended = new AbortController();
  const start = (batch: Batch): Underway => {
    const known = earlier?.(batch);
    const result = known ? Promise.resolve(known) : executor.play(jobFor(run, batch), ended.signal);
    // A failure is thrown when its batch's turn comes, and is of no interest if that never does.
    result.catch(() => undefined);
    return { batch, fresh: known === undefined, result };
  };
  try {
    options.onProgress?.(tally);
    while (!tally.finished && !signal.aborted) {
      while (underway.length < Math.max(1, executor.size) * BATCHES_AHEAD) {
        const batch = batches.next().value;
        if (batch === undefined) break;
        underway.push(start(batch));
      }
      const [next] = underway.splice(0, 1);
      const result = await unlessStopped(next.result, signal);
      if (result !== undefined) await count(tally, next, result, options);
      // Results that are ready at once would otherwise keep keys and signals waiting.
      await letOthersRun();
    }
  } finally {
    ended.abort();
  }
  return tally.summary();
}
