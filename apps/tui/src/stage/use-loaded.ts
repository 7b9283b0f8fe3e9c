import { Failure } from '@parlor/platform';
import { useEffect, useState } from 'react';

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
