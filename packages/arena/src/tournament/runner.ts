import { inOrder } from '../in-order.ts';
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

interface Played {
  readonly batch: Batch;
  readonly fresh: boolean;
  readonly result: BatchResult;
}

async function count(tally: Tally, { batch, fresh, result }: Played, options: RunOptions): Promise<void> {
  const { onGames, onBatch, onProgress } = options;
  const games: PlayedGame[] = [];
  const collect = (game: GameResult): void => {
    games.push({
      result: game,
      record: result.records?.[games.length],
      commentary: result.commentaries?.[games.length],
    });
  };
  tally.addBatch(batch, result.outcomes, onGames && collect, result.faults);
  await onGames?.(games);
  if (fresh) await onBatch?.(batch, result, tally);
  onProgress?.(tally);
}

/** Plays a run. Results are counted in schedule order, so they don't depend on who played them or when. */
export async function runTournament(run: Run, options: RunOptions): Promise<Summary> {
  const { executor, earlier, signal } = options;
  const tally = new Tally(run);
  const ended = new AbortController();
  const play = async (batch: Batch): Promise<Played> => {
    const known = earlier?.(batch);
    return {
      batch,
      fresh: known === undefined,
      result: known ?? (await executor.play(jobFor(run, batch), ended.signal)),
    };
  };
  try {
    options.onProgress?.(tally);
    for await (const played of inOrder(batchesOf(run), play, executor, signal)) {
      await count(tally, played, options);
      if (tally.finished) break;
    }
  } finally {
    ended.abort();
  }
  return tally.summary();
}
