import { type Executor, poolExecutor } from '@parlor/arena/runs';
import { type Sweep, type SweepSummary, withTablesReady } from '@parlor/arena/sweep';
import { withReports } from '@parlor/tournament/reports';
import type { OutputOptions, StoredRun } from '@parlor/tournament/stored';
import {
  hostSweep,
  playedSubject,
  playedView,
  refusalsOf,
  sweepText,
  type SweepView,
} from '@parlor/tournament/sweep';
import { readyOutside } from '../bot-options.ts';
import { withCoaching } from '../coaching.ts';
import { print, printJson, warn } from '../output.ts';
import type { Lending, PlayingOptions } from './run.ts';

/** Each cell may have tables of its own, so memory holds only those of the latest. */
export const TABLES_KEPT = 4;
const USUAL_WIDTH = 80;

export function tellSweep(summary: object, view: SweepView, json = false): void {
  if (json) printJson(summary);
  else print(sweepText(view, process.stdout.columns || USUAL_WIDTH));
}

/** Whether it was played to its end. */
export async function playSweepAndReport(
  sweep: Sweep,
  output: OutputOptions,
  { workers, json }: PlayingOptions,
  { store, onQueue }: Lending,
): Promise<boolean> {
  // Warn before any game is played, so that a typo does not cost a long wait.
  for (const { where, reason } of refusalsOf(sweep)) warn(`Leaving out ${where}: ${reason}`);
  let stored: StoredRun | undefined;
  const play = async (ready: Sweep, executor: Executor): Promise<SweepSummary> => {
    stored = await store();
    return hostSweep(ready, { executor, stored, warn });
  };
  const onThreads = async (): Promise<SweepSummary> => {
    const outside = await readyOutside(output.bots, sweep.players, {});
    return withCoaching({ workers, keep: TABLES_KEPT }, async ({ pool, tables, onProgress }) =>
      play(await withTablesReady(sweep, tables, onProgress), poolExecutor(pool, tables, outside)),
    );
  };
  const summary = await withReports(output.reports, playedSubject(sweep, output), async (addToReports) => {
    const played = await (onQueue?.((executor) => play(sweep, executor)) ?? onThreads());
    await addToReports?.(played.cells);
    return played;
  });
  if (summary.finished) stored?.finish();
  tellSweep(summary, playedView(sweep, summary, output), json);
  return summary.finished;
}
