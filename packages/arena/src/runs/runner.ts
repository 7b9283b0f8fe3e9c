import { setMaxListeners } from 'node:events';
import { range } from '@parlor/core';
import { inOrder, unlessStopped } from '../in-order.ts';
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
export interface RunListeners<Result, Summary> {
  /** The result of a batch that was finished earlier, which is then not played again. */
  readonly earlier?: (batch: Batch) => BatchResult | undefined;
  /** Gets every game that counts, a batch at a time, earlier ones too. */
  readonly onGames?: (games: readonly PlayedGame<Result>[]) => void | Promise<void>;
  /** The blocks of `sampleBlocks`, and the list that gets their games, earlier ones too. */
  readonly sampling?: { readonly blocks: ReadonlySet<number>; readonly games: SampleGame[] };
  /** Hears of each newly played batch, after `onGames` has had its games. */
  readonly onBatch?: (batch: Batch, result: BatchResult, state: RunState<Summary>) => void | Promise<void>;
  /** Called after each batch, and by `playRun` before the first. */
  readonly onProgress?: (state: RunState<Summary>) => void;
}

interface Playing {
  readonly executor: Executor;
  /** Ends the play at once, with the games counted so far. */
  readonly signal?: AbortSignal;
}

export interface RunOptions<Result, Summary> extends RunListeners<Result, Summary>, Playing {}

export interface RunToPlay<Result, Summary> extends RunListeners<Result, Summary> {
  readonly run: Run;
  readonly tally: Tally<Result, Summary>;
  /** Called once the tally has finished. */
  readonly onEnd?: () => void;
}

interface DueBatch<Result, Summary> {
  readonly of: RunToPlay<Result, Summary>;
  readonly batch: Batch;
  /** Tells that its run wants no more batches. */
  readonly ended: AbortSignal;
}

interface PlayedBatch<Result, Summary> extends DueBatch<Result, Summary> {
  readonly fresh: boolean;
  /** Undefined if the run finished first. Such a batch is not waited for. */
  readonly result?: BatchResult;
}

async function play<Result, Summary>(
  due: DueBatch<Result, Summary>,
  executor: Executor,
): Promise<PlayedBatch<Result, Summary>> {
  const { of, batch, ended } = due;
  const { run, tally, earlier, sampling } = of;
  const known = earlier?.(batch);
  if (known) return { ...due, fresh: false, result: known };
  const sampled =
    sampling && range(batch.blocks).filter((offset) => sampling.blocks.has(batch.firstBlock + offset));
  const job = { ...jobFor(run, batch), fingerprints: tally.wantsFingerprints, sampled };
  return { ...due, fresh: true, result: await unlessStopped(executor.play(job, ended), ended) };
}

async function count<Result, Summary>(
  { of, batch, fresh }: PlayedBatch<Result, Summary>,
  result: BatchResult,
): Promise<void> {
  const { run, tally, sampling, onGames, onBatch, onProgress, onEnd } = of;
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
  for (const { game, ...sample } of result.samples ?? []) {
    const number = new Schedule(run).gamesBefore(batch.firstBlock) + game + 1;
    if (number <= tally.games) sampling?.games.push({ number, ...sample });
  }
  if (tally.finished) onEnd?.();
}

/**
 * Plays runs one after another, each into its tally. The next one's batches start while the last of this one are
 * played, so no worker waits. Results are counted in schedule order, so they don't depend on who played them or when.
 */
export async function playRuns<Result, Summary>(
  runs: Iterable<RunToPlay<Result, Summary>>,
  { executor, signal }: Playing,
): Promise<void> {
  const underway = new Map<RunToPlay<Result, Summary>, AbortController>();
  function* dueBatches(): Generator<DueBatch<Result, Summary>, undefined> {
    for (const of of runs) {
      const ending = new AbortController();
      setMaxListeners(0, ending.signal);
      underway.set(of, ending);
      for (const batch of batchesOf(of.run)) {
        if (ending.signal.aborted) break;
        yield { of, batch, ended: ending.signal };
      }
    }
  }
  try {
    for await (const played of inOrder(dueBatches(), (due) => play(due, executor), executor, signal)) {
      if (played.result === undefined || played.ended.aborted) continue;
      await count(played, played.result);
      if (!played.of.tally.finished) continue;
      underway.get(played.of)?.abort();
      underway.delete(played.of);
    }
  } finally {
    for (const ending of underway.values()) ending.abort();
  }
}

export async function playRun<Result, Summary>(
  run: Run,
  tally: Tally<Result, Summary>,
  options: RunOptions<Result, Summary>,
): Promise<Summary> {
  options.onProgress?.(tally);
  await playRuns([{ ...options, run, tally }], options);
  return tally.summary();
}
