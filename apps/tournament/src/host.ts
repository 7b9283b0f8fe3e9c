import { firstFaultTeller } from '@parlor/arena/outside';
import { playRun, type Run, type RunOptions, Schedule, type Tally } from '@parlor/arena/runs';
import { spellGames } from '@parlor/arena/simulation';
import { grouped } from '@parlor/core';
import { startProgress } from './progress.ts';

interface Hosting {
  readonly signal: AbortSignal;
  readonly show: (share: number, label: string) => void;
  /** Warns, clear of the progress bar. */
  readonly tell: (message: string) => void;
}

/** Lends the work a progress bar. Ctrl-C ends the work, not the process. */
export async function hosted<Value>(
  { warn, quiet }: { readonly warn: (message: string) => void; readonly quiet?: boolean },
  work: (hosting: Hosting) => Promise<Value>,
): Promise<Value> {
  const progress = quiet ? undefined : startProgress();
  const interrupted = new AbortController();
  const interrupt = (): void => interrupted.abort();
  process.on('SIGINT', interrupt);
  try {
    return await work({
      signal: interrupted.signal,
      show: (share, label) => progress?.update(share, label),
      tell: (message) => {
        progress?.end();
        warn(message);
      },
    });
  } finally {
    process.off('SIGINT', interrupt);
    progress?.end();
  }
}

interface HostOptions<Result, Summary> extends Omit<RunOptions<Result, Summary>, 'signal' | 'onProgress'> {
  /** Is told of each player's first fault, and of games that are too long for a record. */
  readonly warn: (message: string) => void;
}

/** Plays a run with no screen, and shows its progress. Ctrl-C gives the summary so far. */
export function hostRun<Result, Summary>(
  run: Run,
  tally: Tally<Result, Summary>,
  { warn, ...options }: HostOptions<Result, Summary>,
): Promise<Summary> {
  // The commentary has the same stream, and tells how far the run is.
  return hosted({ warn, quiet: run.watch }, ({ signal, show, tell }) => {
    const tellFaults = firstFaultTeller(tell);
    const schedule = new Schedule(run);
    const showProgress = (games: number): void =>
      show(games / schedule.games, `${grouped(games)} of ${spellGames(schedule.games)}`);
    showProgress(0);
    return playRun(run, tally, {
      ...options,
      signal,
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
  });
}
