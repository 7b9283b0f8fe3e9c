import { setFlagsFromString } from 'node:v8';
import { tablesFor } from '@parlor/arena';
import type { ExplainedFault, OutsideBot } from '@parlor/arena/outside';
import { type Executor, isAmongCopies, poolExecutor, type Run } from '@parlor/arena/tournament';
import { folded, quoted } from '@parlor/core';
import { WrongCall } from '@parlor/platform';
import { type HostedSummary, hostTournament, textReport } from '@parlor/tournament';
import type { QueueAddress } from '@parlor/tournament/queue';
import { shellLine, tournamentSubject, withReports } from '@parlor/tournament/reports';
import { type OutputOptions, resumeCommand, type RunStore, type StoredRun } from '@parlor/tournament/stored';
import { type BotOptions, namedBots, readyOutside } from '../bot-options.ts';
import { withCoaching } from '../coaching.ts';
import { INTERRUPTED, print, printJson, warn } from '../output.ts';
import { warnOfUnwritten } from '../reports.ts';
import { VERSION } from '../version.ts';
import { reportToClass, withLeftOut } from './bot-class.ts';
import { loadQueue } from './worker-queue.ts';

/** What may differ each time that a run is taken up. */
interface Means {
  readonly workers?: number;
  readonly queue?: QueueAddress;
  readonly json?: boolean;
}

/** A warning that may come while a progress bar is drawn. */
export function interject(message: string): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  warn(message);
}

async function withExecutor(
  run: Run,
  output: OutputOptions,
  { workers, queue }: Means,
  work: (executor: Executor) => Promise<HostedSummary>,
): Promise<HostedSummary> {
  if (queue)
    return (await loadQueue()).withQueue({ address: queue, version: VERSION, tell: interject }, work);
  const outside = await readyOutside(output.bots, run.players, { botLog: output.botLog });
  return withCoaching({ workers }, async ({ pool, tables: store, onProgress }) => {
    const tables = await store.load(tablesFor(run.game, run.settings, run.players), onProgress);
    return work(poolExecutor(pool, tables, outside));
  });
}

/** `store` is called once all else is ready, so that a refused run leaves nothing behind. */
export async function playTournament(
  run: Run,
  output: OutputOptions,
  means: Means,
  store: () => Promise<StoredRun | undefined>,
): Promise<void> {
  // A long run keeps little, but V8 would let each thread's heap fill with garbage as it goes on.
  setFlagsFromString('--heap-growing-percent=25 --max-semi-space-size=8');
  let stored: StoredRun | undefined;
  let explained: readonly ExplainedFault[] = [];
  try {
    const summary = await withReports(
      output.reports,
      tournamentSubject(run, output.maps, output.botWords),
      (onGames) =>
        withExecutor(run, output, means, async (executor) => {
          stored = await store();
          const [earlier, onBatch] = [stored?.earlier, stored?.save];
          const played = await hostTournament(run, {
            executor,
            recordsFolder: output.records,
            earlier,
            onGames,
            onBatch,
            onProgress: (state) => (explained = state.explainedFaults),
            warn,
          });
          return withLeftOut(played, output);
        }),
    );
    if (summary.finished) stored?.finish();
    await reportToClass(run, summary, explained, output);
    if (means.json) printJson(summary);
    else print(textReport(run.game, summary));
    if (isAmongCopies(run) && !run.independent && !run.sprt && !means.json)
      warn('Copies of one bot repeat a game in each rotation. Add --independent for narrower intervals.');
    if (summary.finished) return;
    warnOfUnwritten(output.reports);
    process.exitCode = INTERRUPTED;
  } finally {
    stored?.close();
    if (stored && (stored.halfway || process.exitCode === INTERRUPTED))
      warn(
        `To finish the run: ${resumeCommand(run.id)}${means.queue ? ` ${shellLine(['--queue', means.queue.shown])}` : ''}`,
      );
  }
}

function withCommands(stored: OutputOptions['bots'], given: readonly OutsideBot[]): OutputOptions['bots'] {
  const stranger = given.find(({ name }) => !stored.some((bot) => folded(bot.name) === folded(name)));
  if (stranger) throw new WrongCall(`The run has no outside bot ${quoted(stranger.name)}.`);
  return stored.map((bot) => ({
    ...(given.find(({ name }) => folded(name) === folded(bot.name)) ?? bot),
    name: bot.name,
  }));
}

/** `--bot` and `--report` take the place of what was stored, since files may have moved. */
export async function resumeTournament(
  runStore: RunStore,
  id: string,
  options: BotOptions & { readonly report?: readonly string[] },
  means: Means,
): Promise<void> {
  const { run, output, stored } = await runStore.resume(id);
  const bots = withCommands(output.bots, namedBots(options, run.game));
  const reports = options.report ?? output.reports;
  return playTournament(run, { ...output, bots, reports }, means, () => Promise.resolve(stored));
}
