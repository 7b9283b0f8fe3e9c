import { firstFaultTeller } from '@parlor/arena/outside';
import { playRun, type Run, type RunOptions, Schedule, type Tally } from '@parlor/arena/runs';
import { spellGames } from '@parlor/arena/simulation';
import { grouped } from '@parlor/core';
import { startProgress } from './progress.ts';

interface HostOptions<Result, Summary> extends Omit<RunOptions<Result, Summary>, 'signal' | 'onProgress'> {
  /** Is told of each player's first fault, and of games that are too long for a record. */
  readonly warn: (message: string) => void;
}

/** Plays a run with no screen, and shows its progress. Ctrl-C ends the run, not the process, with the summary so far. */
export async function hostRun<Result, Summary>(
  run: Run,
  tally: Tally<Result, Summary>,
  { warn, ...options }: HostOptions<Result, Summary>,
): Promise<Summary> {
  // The commentary has the same stream, and tells how far the run is.
  const progress = run.watch ? undefined : startProgress();
  const tell = (message: string): void => {
    progress?.end();
    warn(message);
  };
  const tellFaults = firstFaultTeller(tell);
  const schedule = new Schedule(run);
  const showProgress = (games: number): void =>
    progress?.update(games / schedule.games, `${grouped(games)} of ${spellGames(schedule.games)}`);
  const interrupted = new AbortController();
  const interrupt = (): void => interrupted.abort();
  process.on('SIGINT', interrupt);
  try {
    showProgress(0);
    return await playRun(run, tally, {
      ...options,
      signal: interrupted.signal,
      onBatch: (batch, result, state) => {
        tellFaults(state.faults);
        for (const place of result.tooLong ?? []) {
          const number = schedule.gamesBefore(batch.firstBlock) + place + 1;
          tell(
            `Game ${number} is too long for a record or log that Parlor can read, so none is written. Lower --max-turns.`,
          );
        }
        showProgress(state.games);
        return options.onBatch?.(batch, result, state);
      },
    });
  } finally {
    process.off('SIGINT', interrupt);
    progress?.end();
  }
}
