import { range } from '@parlor/core';
import { inOrder } from '../in-order.ts';
import type { ExplainedFault, Fault } from '../outside/index.ts';
import { type Batch, batchesOf, type BatchResult, jobFor } from './batch.ts';
import type { Executor } from './executor.ts';
import type { Run } from './run.ts';
import type { SampleGame } from './samples.ts';
import { Schedule } from './schedule.ts';

/** A run so far. */
export interface RunState<Summary> {
  readonly games: number;
  readonly scheduled: number;
  /** Every game was played, or the rest could tell nothing more. */
  readonly finished: boolean;
  readonly faults: readonly Fault[];
  readonly explainedFaults: readonly ExplainedFault[];
  /** May take some milliseconds. */
  summary(): Summary;
}

/** Folds a run's batches, which come in schedule order, into a summary of bounded size. */
export interface Tally<Result, Summary> extends RunState<Summary> {
  readonly wantsFingerprints?: boolean;
  /** `report` hears of each game that counts. */
  addBatch(batch: Batch, result: BatchResult, report?: (result: Result) => void): void;
}

export interface PlayedGame<Result> {
  readonly result: Result;
  /** For `unpackText`. Given if the run asks for them, and the batch was not an earlier one. */
  readonly record?: string;
  readonly commentary?: string;
}

/** The callbacks are called in schedule order, one at a time, and waited for. */
export interface RunOptions<Result, Summary> {
  readonly executor: Executor;
  /** Ends the run at once, with the summary of the games counted so far. */
  readonly signal?: AbortSignal;
  /** The result of a batch that was finished earlier, which is then not played again. */
  readonly earlier?: (batch: Batch) => BatchResult | undefined;
  /** Gets every game that counts, a batch at a time, earlier ones too. */
  readonly onGames?: (games: readonly PlayedGame<Result>[]) => void | Promise<void>;
  /** The blocks of `sampleBlocks`, and the list that gets their games, earlier ones too. */
  readonly sampling?: { readonly blocks: ReadonlySet<number>; readonly games: SampleGame[] };
  /** Hears of each newly played batch, after `onGames` has had its games. */
  readonly onBatch?: (batch: Batch, result: BatchResult, state: RunState<Summary>) => void | Promise<void>;
  /** Called before the first batch, and after each. */
  readonly onProgress?: (state: RunState<Summary>) => void;
}

interface PlayedBatch {
  readonly batch: Batch;
  readonly fresh: boolean;
  readonly result: BatchResult;
}

async function count<Result, Summary>(
  tally: Tally<Result, Summary>,
  { batch, fresh, result }: PlayedBatch,
  { onGames, onBatch, onProgress }: RunOptions<Result, Summary>,
): Promise<void> {
  const games: PlayedGame<Result>[] = [];
  const collect = (game: Result): void => {
    const place = games.length;
    games.push({
      result: game,
      record: result.records?.[place] ?? undefined,
      commentary: result.commentaries?.[place],
    });
  };
  tally.addBatch(batch, result, onGames && collect);
  await onGames?.(games);
  if (fresh) await onBatch?.(batch, result, tally);
  onProgress?.(tally);
}

/** Plays a run into a tally. Results are counted in schedule order, so they don't depend on who played them or when. */
export async function playRun<Result, Summary>(
  run: Run,
  tally: Tally<Result, Summary>,
  options: RunOptions<Result, Summary>,
): Promise<Summary> {
  const { executor, earlier, signal, sampling } = options;
  const schedule = new Schedule(run);
  const ended = new AbortController();
  const play = async (batch: Batch): Promise<PlayedBatch> => {
    const known = earlier?.(batch);
    if (known) return { batch, fresh: false, result: known };
    const sampled =
      sampling && range(batch.blocks).filter((offset) => sampling.blocks.has(batch.firstBlock + offset));
    const job = { ...jobFor(run, batch), fingerprints: tally.wantsFingerprints, sampled };
    return { batch, fresh: true, result: await executor.play(job, ended.signal) };
  };
  try {
    options.onProgress?.(tally);
    for await (const played of inOrder(batchesOf(run), play, executor, signal)) {
      await count(tally, played, options);
      for (const { game, ...sample } of played.result.samples ?? []) {
        const number = schedule.gamesBefore(played.batch.firstBlock) + game + 1;
        if (number <= tally.games) sampling?.games.push({ number, ...sample });
      }
      if (tally.finished) break;
    }
  } finally {
    ended.abort();
  }
  return tally.summary();
}
