import { Failure } from '@parlor/platform';
import { useEffect, useLayoutEffect, useState } from 'react';
import type { Observable } from 'rxjs';

/** The latest value of an observable, which must be the same one from render to render (`useMemo`). */
export function useObserved<Value>(source: Observable<Value>): Value | undefined {
  const [latest, setLatest] = useState<{ readonly value: Value }>();
  useLayoutEffect(() => {
    const subscription = source.subscribe((value) => setLatest({ value }));
    return () => subscription.unsubscribe();
  }, [source]);
  return latest?.value;
}

export interface Loaded<Value> {
  /** Undefined while the work runs, and if it failed. */
  readonly value?: Value;
  /** The message of a `Failure`. */
  readonly problem?: string;
}

/** Runs the work, and again whenever it is another function (`useCallback`). Older work is told to stop. */
export function useLoaded<Value>(work: (signal: AbortSignal) => Promise<Value>): Loaded<Value> {
  const [done, setDone] = useState<Loaded<Value> & { readonly work: unknown; readonly bug?: unknown }>();
  useEffect(() => {
    const stop = new AbortController();
    void work(stop.signal)
      .then(
        (value) => ({ value }),
        (error: unknown) => (error instanceof Failure ? { problem: error.message } : { bug: error }),
      )
      .then((result) => stop.signal.aborted || setDone({ ...result, work }));
    return () => stop.abort();
  }, [work]);
  if (done?.bug instanceof Error) throw done.bug;
  return done?.work === work ? done : {};
}
