import { firstFaultTeller } from '@parlor/arena/outside';
import {
  type PlayedGame,
  type Run,
  type RunOptions,
  runTournament,
  Schedule,
  type Summary,
} from '@parlor/arena/tournament';
import { grouped } from '@parlor/core';
import { makeFolder } from '@parlor/platform';
import { interruptible } from '../interruptible.ts';
import { startProgress } from '../progress.ts';
import { printCommentaries, writeRecords } from './game-sinks.ts';

interface HostOptions extends Omit<RunOptions, 'signal'> {
  /** Where the records go, for a run that asks for them. */
  readonly recordsFolder?: string;
  /** Is told of each player's first fault. */
  readonly warn?: (message: string) => void;
}

/** Plays a run with no screen: with progress, records and commentary. Ctrl-C gives an unfinished summary. */
export async function hostTournament(
  run: Run,
  { recordsFolder, warn, ...options }: HostOptions,
): Promise<Summary> {
  if (recordsFolder !== undefined) await makeFolder(recordsFolder);
  const scheduled = new Schedule(run).games;
  const passOn = async (games: readonly PlayedGame[]): Promise<void> => {
    if (recordsFolder !== undefined) await writeRecords(recordsFolder, games, scheduled);
    if (run.watch) await printCommentaries(games, scheduled);
    await options.onGames?.(games);
  };
  // The commentary has the same stream, and tells how far the run is.
  const progress = run.watch ? undefined : startProgress();
  const showProgress = (games: number): void =>
    progress?.update(games / scheduled, `${grouped(games)} of ${grouped(scheduled)} games`);
  const tellFaults = firstFaultTeller((message) => {
    progress?.end();
    warn?.(message);
  });
  try {
    showProgress(0);
    return await interruptible((signal) =>
      runTournament(run, {
        ...options,
        signal,
        onGames: run.records || run.watch ? passOn : options.onGames,
        onBatch: (batch, result, state) => {
          tellFaults(state.faults);
          showProgress(state.games);
          return options.onBatch?.(batch, result, state);
        },
      }),
    );
  } finally {
    progress?.end();
  }
}
