import type { Result } from '@parlor/core';
import type { Database } from '@parlor/persistence';
import { Failure } from '@parlor/platform';
import { useRef, useState } from 'react';
import { useNavigation, useServices, withDatabase } from '../stage/index.ts';

/** Reads the database at each render, and renders when a page opens or closes. The reading must be quick. */
export function useStored<Value>(read: (database: Database) => Value): Result<Value> {
  useNavigation();
  return withDatabase(useServices().database, read);
}

interface Action {
  /** Does the work, unless other work is under way, and then renders. */
  readonly run: (work: (database: Database) => unknown) => void;
  readonly busy: boolean;
  /** The message of the `Failure` that ended the last work. */
  readonly problem: string | undefined;
  readonly clear: () => void;
}

/** For changes to the database, quick or slow. */
export function useAction(): Action {
  const { database } = useServices();
  const running = useRef(false);
  const [state, setState] = useState<{ busy?: boolean; problem?: string; bug?: unknown }>({});
  if (state.bug instanceof Error) throw state.bug;
  const attempt = async (work: (database: Database) => unknown): Promise<void> => {
    running.current = true;
    setState({ busy: true });
    try {
      if (!database.ok) throw new Failure(database.reason);
      await work(database.value);
      setState({});
    } catch (error) {
      setState(error instanceof Failure ? { problem: error.message } : { bug: error });
    } finally {
      running.current = false;
    }
  };
  return {
    run: (work) => void (running.current || attempt(work)),
    busy: state.busy ?? false,
    problem: state.problem,
    clear: () => setState(({ busy }) => ({ busy })),
  };
}

export const problemOf = (read: Result<unknown>): string | undefined => (read.ok ? undefined : read.reason);
