import { firstFaultTeller } from '@parlor/arena/outside';
import type { Executor } from '@parlor/arena/runs';
import { playSweep, scheduledGames, spellValues, type Sweep, type SweepSummary } from '@parlor/arena/sweep';
import { hosted } from '../host.ts';
import type { StoredRun } from '../stored/index.ts';

interface HostOptions {
  readonly executor: Executor;
  readonly stored?: StoredRun;
  /** Is told of each player's first fault. */
  readonly warn: (message: string) => void;
}

/** Plays a sweep with no screen, and shows its progress. Ctrl-C gives the summary so far. */
export const hostSweep = (sweep: Sweep, { executor, stored, warn }: HostOptions): Promise<SweepSummary> =>
  hosted({ warn }, ({ signal, show, tell }) => {
    const scheduled = scheduledGames(sweep);
    // Of the cells that have ended. They differ where games only repeated themselves.
    const before = { played: 0, scheduled: 0 };
    let where = '';
    const tellFaults = firstFaultTeller((message) => tell(`With ${where}: ${message}`));
    show(0, `cell 1 of ${sweep.cells.length}`);
    return playSweep(sweep, {
      executor,
      signal,
      listenersOf: ({ values, run }, place) => ({
        earlier: stored && ((batch) => stored.earlier(run, batch, place)),
        onBatch: (batch, result, state) => {
          where = spellValues(values);
          tellFaults(state.faults);
          show((before.scheduled + state.games) / scheduled, `cell ${place + 1} of ${sweep.cells.length}`);
          stored?.save(batch, result, before.played + state.games, place);
        },
        onProgress: (state) => {
          if (!state.finished) return;
          before.played += state.games;
          before.scheduled += state.scheduled;
        },
      }),
    });
  });
