import { setFlagsFromString } from 'node:v8';
import { tablesFor } from '@parlor/arena';
import { botOf, type OutsideBot, parseBots } from '@parlor/arena/outside';
import {
  type Executor,
  isAmongCopies,
  isSimulation,
  type PlayedGame,
  poolExecutor,
  type Run,
  type RunOptions,
  sampleBlocks,
  type SampleGame,
  type Tally,
} from '@parlor/arena/runs';
import { type SimulationRow, type SimulationSummary, SimulationTally } from '@parlor/arena/simulation';
import { type GameResult, type Summary, TournamentTally } from '@parlor/arena/tournament';
import { isSweep, type Sweep } from '@parlor/arena/sweep';
import { folded, quoted } from '@parlor/core';
import { makeFolder, WrongCall } from '@parlor/platform';
import { hostRun, putOutGames, textReport } from '@parlor/tournament';
import { GAMES_REVIEWED } from '@parlor/tournament/class';
import type { QueueAddress } from '@parlor/tournament/queue';
import {
  bestSample,
  type GameToWatch,
  shellLine,
  type Subject,
  tournamentSubject,
  withReports,
} from '@parlor/tournament/reports';
import { simulationSubject, simulationText } from '@parlor/tournament/simulation';
import { type OutputOptions, resumeCommand, type RunStore, type StoredRun } from '@parlor/tournament/stored';
import { type BotOptions, readyOutside } from '../bot-options.ts';
import { withCoaching } from '../coaching.ts';
import { type GameFileOptions, givenGames } from '../game-options.ts';
import { INTERRUPTED, print, printJson, warn } from '../output.ts';
import { loadQueue } from '../queue.ts';
import { warnOfUnwritten } from '../reports.ts';
import { VERSION } from '../version.ts';
import { reportToClass, withClassAgain, withLeftOut } from './bot-class.ts';

/** What is not stored with a run, and so may differ each time that it is taken up. */
export interface PlayingOptions {
  readonly workers?: number;
  readonly queue?: QueueAddress;
  readonly json?: boolean;
}

/** All in which a tournament and a simulation differ: how their games are counted, and told. */
interface RunKind<Result, Total extends object> {
  readonly tally: Tally<Result, Total>;
  readonly subject: Subject<PlayedGame<Result>, Total>;
  readonly onGames?: (games: readonly PlayedGame<Result>[]) => Promise<void>;
  readonly sampling?: RunOptions<Result, Total>['sampling'];
  /** Adds what only the command knows. */
  readonly complete?: (summary: Total) => Total;
  readonly tell: (summary: Total, json: boolean) => void | Promise<void>;
}

async function gameToWatch(
  run: Run,
  summary: Summary,
  samples: readonly SampleGame[],
): Promise<GameToWatch | undefined> {
  const best = bestSample(run, summary, samples);
  const page = best && (await (await import('../replay-page.ts')).replayPage(run.game, best.record));
  return best && page?.ok ? { ...best.sample, ...page.value } : undefined;
}

function tournamentKind(
  run: Run,
  output: OutputOptions,
  playing: PlayingOptions,
): RunKind<GameResult, Summary> {
  const tally = new TournamentTally(run);
  const samples: SampleGame[] = [];
  const wantsSamples = output.ofClass !== undefined || output.reports.some((file) => /\.html$/i.test(file));
  return {
    tally,
    subject: {
      ...tournamentSubject(run, output.maps, output.botWords, output.ofClass),
      gameToWatch: (summary) => gameToWatch(run, summary, samples),
    },
    sampling: wantsSamples ? { blocks: sampleBlocks(run, GAMES_REVIEWED), games: samples } : undefined,
    onGames:
      run.records || run.watch ? (games) => putOutGames(games, tally.scheduled, output.records) : undefined,
    complete: (summary) => withLeftOut(summary, output),
    tell: async (summary, json) => {
      await reportToClass(run, { summary, explained: tally.explainedFaults, samples }, output, playing);
      if (json) return printJson(summary);
      print(textReport(run.game, summary));
      if (isAmongCopies(run) && !run.independent && !run.sprt && summary.repeatedGames === 0)
        warn('Copies of one bot repeat a game in each rotation. Add --independent for narrower intervals.');
    },
  };
}

const simulationKind = (run: Run, output: OutputOptions): RunKind<SimulationRow, SimulationSummary> => ({
  tally: new SimulationTally(run),
  subject: simulationSubject(run, output.botWords),
  tell: (summary, json) => (json ? printJson(summary) : print(simulationText(run.game, summary))),
});

/** A warning that may come while a progress bar is drawn. */
export function interject(message: string): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  warn(message);
}

/** What `playAndReport` lends to the play of a run or a sweep. */
export interface Lending {
  /** To be called once all else is ready, so that a refused run leaves nothing behind. */
  readonly store: () => Promise<StoredRun | undefined>;
  /** Given if the games go through a queue. */
  readonly onQueue?: <Value>(work: (executor: Executor) => Promise<Value>) => Promise<Value>;
}

/** Whether it was played to its end. */
async function playOne<Result, Total extends object>(
  run: Run,
  kind: RunKind<Result, Total>,
  output: OutputOptions,
  { workers, json = false }: PlayingOptions,
  { store, onQueue }: Lending,
): Promise<boolean> {
  let stored: StoredRun | undefined;
  const onThreads = async (work: (executor: Executor) => Promise<Total>): Promise<Total> => {
    const outside = await readyOutside(output.bots, run.players, { botLog: output.botLog });
    return withCoaching({ workers }, async ({ pool, tables: cache, onProgress }) => {
      const tables = await cache.load(tablesFor(run.game, run.settings, run.players), onProgress);
      return work(poolExecutor(pool, tables, outside));
    });
  };
  const summary = await withReports(output.reports, kind.subject, (addToReports) =>
    (onQueue ?? onThreads)(async (executor) => {
      if (output.records !== undefined) await makeFolder(output.records);
      stored = await store();
      const passOn = async (games: readonly PlayedGame<Result>[]): Promise<void> => {
        await kind.onGames?.(games);
        await addToReports?.(games);
      };
      const played = await hostRun(run, kind.tally, {
        executor,
        earlier: (batch) => stored?.earlier(run, batch),
        onGames: kind.onGames ? passOn : addToReports,
        sampling: kind.sampling,
        onBatch: (batch, result, { games }) => stored?.save(batch, result, games),
        warn,
      });
      return kind.complete?.(played) ?? played;
    }),
  );
  if (kind.tally.finished) stored?.finish();
  await kind.tell(summary, json);
  return kind.tally.finished;
}

export async function playAndReport(
  run: Run | Sweep,
  output: OutputOptions,
  playing: PlayingOptions,
  store: Lending['store'],
): Promise<void> {
  // A long run keeps little, but V8 would let each thread's heap fill with garbage as it goes on.
  setFlagsFromString('--heap-growing-percent=25 --max-semi-space-size=8');
  const { queue: address } = playing;
  let stored: StoredRun | undefined;
  const lending: Lending = {
    store: async () => (stored = await store()),
    onQueue:
      address &&
      (async (work) => (await loadQueue()).withQueue({ address, version: VERSION, tell: interject }, work)),
  };
  const play = async (): Promise<boolean> => {
    if (isSweep(run))
      return (await import('./run-sweep.ts')).playSweepAndReport(run, output, playing, lending);
    return isSimulation(run)
      ? playOne(run, simulationKind(run, output), output, playing, lending)
      : playOne(run, tournamentKind(run, output, playing), output, playing, lending);
  };
  try {
    if (await play()) return;
    warnOfUnwritten(output.reports);
    process.exitCode = INTERRUPTED;
  } finally {
    stored?.close();
    const queue = address ? ` ${shellLine(['--queue', address.shown])}` : '';
    const file = run.game.file === undefined ? '' : ` ${shellLine(['--game', run.game.file])}`;
    if (stored && (stored.halfway || process.exitCode === INTERRUPTED))
      warn(`To finish the run: ${resumeCommand(run)}${file}${queue}`);
  }
}

/** What was compiled for the run is gone, and is compiled again. */
async function withCommands(
  stored: OutputOptions['bots'],
  given: readonly OutsideBot[],
): Promise<OutputOptions['bots']> {
  const stranger = given.find(({ name }) => !stored.some((bot) => folded(bot.name) === folded(name)));
  if (stranger) throw new WrongCall(`The run has no outside bot ${quoted(stranger.name)}.`);
  const bots: OutsideBot[] = [];
  for (const bot of stored) {
    const { name, folder, source, anonymous } = bot;
    const other = given.find((typed) => folded(typed.name) === folded(name));
    bots.push({ ...(other ?? (source ? { folder, ...(await botOf(name, source)) } : bot)), name, anonymous });
  }
  return bots;
}

/** These take the place of what was stored, since files may have moved. */
export interface ResumeOptions extends BotOptions, GameFileOptions {
  readonly report?: readonly string[];
  readonly bots?: string;
}

export async function resumeRun(
  store: RunStore,
  id: string,
  options: ResumeOptions,
  playing: PlayingOptions,
): Promise<void> {
  const { run, output, stored } = await store.resume(id, await givenGames(options));
  const given = await parseBots(options.bot ?? [], run.game);
  // With a queue, only the workers run bots.
  const bots = playing.queue
    ? output.bots
    : await withCommands(await withClassAgain(output, given, options), given);
  const reports = options.report ?? output.reports;
  return playAndReport(run, { ...output, bots, reports }, playing, () => Promise.resolve(stored));
}
