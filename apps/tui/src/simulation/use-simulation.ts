import { setTimeout as sleep } from 'node:timers/promises';
import { tablesFor } from '@parlor/arena';
import { playRun, poolExecutor, type Run } from '@parlor/arena/runs';
import { type SimulationSummary, SimulationTally } from '@parlor/arena/simulation';
import { useCallback, useState } from 'react';
import { Subject, throttleTime } from 'rxjs';
import { useLoaded, useServices } from '../stage/index.ts';

/** A row that is being typed or stepped through starts nothing yet. */
const SETTLE_MS = 200;
const REFRESH_MS = 150;

interface LiveSimulation {
  /** The latest, which is that of the simulation before until this one has played a batch. */
  readonly summary?: SimulationSummary;
  /** What is being done, until all is. */
  readonly work?: { readonly title: string; readonly share: number };
  readonly problem?: string;
}

/** Plays the simulation on the pool, and gives it up for the next one. */
export function useSimulation(simulation: Run | undefined): LiveSimulation {
  const { pool, tables: store } = useServices();
  const [summary, setSummary] = useState<SimulationSummary>();
  const [work, setWork] = useState<LiveSimulation['work'] & { readonly of: Run }>();
  const play = useCallback(
    async (signal: AbortSignal): Promise<boolean> => {
      await sleep(SETTLE_MS);
      if (simulation === undefined || signal.aborted) return false;
      const tell = (title: string, share: number): void => {
        if (!signal.aborted) setWork({ title, share, of: simulation });
      };
      const tables = await store.load(
        tablesFor(simulation.game, simulation.settings, simulation.players),
        tell,
      );
      const show = (latest: SimulationSummary): void => {
        if (!signal.aborted) setSummary(latest);
        tell('Playing', latest.count / simulation.gamesEach);
      };
      const states = new Subject<{ readonly summary: () => SimulationSummary }>();
      states.pipe(throttleTime(REFRESH_MS)).subscribe((state) => show(state.summary()));
      show(
        await playRun(simulation, new SimulationTally(simulation), {
          executor: poolExecutor(pool, tables),
          signal,
          onProgress: (state) => state.games > 0 && states.next(state),
        }),
      );
      return true;
    },
    [simulation, pool, store],
  );
  const { value: done, problem } = useLoaded(play);
  if (simulation === undefined || problem !== undefined) return { problem };
  if (done) return { summary };
  return { summary, work: work?.of === simulation ? work : { title: 'Playing', share: 0 } };
}
