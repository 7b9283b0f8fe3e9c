import { tablesFor } from '@parlor/arena';
import { playRun, poolExecutor, type Run, type RunState } from '@parlor/arena/runs';
import { type Summary, TournamentTally } from '@parlor/arena/tournament';
import { useCallback, useRef, useState } from 'react';
import { asyncScheduler, Subject, throttleTime } from 'rxjs';
import { useLoaded, useServices } from '../stage/index.ts';

const REFRESH_MS = 150;

export interface LiveRun {
  /** Undefined until the bots have their tables. */
  readonly summary?: Summary;
  /** A table that is being computed. */
  readonly preparing?: { readonly title: string; readonly share: number };
  readonly running: boolean;
  readonly problem?: string;
  readonly stop: () => void;
}

/** Plays a run on the pool for as long as the component is there. */
export function useRun(run: Run): LiveRun {
  const { pool, tables: store } = useServices();
  const [latest, setLatest] = useState<Summary>();
  const [preparing, setPreparing] = useState<LiveRun['preparing']>();
  const stopper = useRef(new AbortController());
  const play = useCallback(
    async (left: AbortSignal): Promise<Summary> => {
      const stopped = (stopper.current = new AbortController());
      left.addEventListener('abort', () => stopped.abort());
      const tables = await store.load(tablesFor(run.game, run.settings, run.players), (title, share) =>
        setPreparing({ title, share }),
      );
      const states = new Subject<RunState<Summary>>();
      const showing = states
        .pipe(throttleTime(REFRESH_MS, asyncScheduler, { leading: true, trailing: true }))
        .subscribe((state) => setLatest(state.summary()));
      return playRun(run, new TournamentTally(run), {
        executor: poolExecutor(pool, tables),
        signal: stopped.signal,
        onProgress: (state) => states.next(state),
      }).finally(() => showing.unsubscribe());
    },
    [run, pool, store],
  );
  const { value: last, problem } = useLoaded(play);
  return {
    summary: last ?? latest,
    preparing,
    running: last === undefined && problem === undefined,
    problem,
    stop: () => stopper.current.abort(),
  };
}
