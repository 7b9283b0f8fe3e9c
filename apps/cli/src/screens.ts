import { SolverCache } from '@parlor/ai';
import { type GameDefinition, listGames, ownGames, seedOrTime } from '@parlor/arena';
import { accept, findGame, refuse, type Result, titleOf } from '@parlor/core';
import type { Database } from '@parlor/persistence';
import { Failure, userFolders } from '@parlor/platform';
import type * as Tui from '@parlor/tui';
import { type GameFileOptions, givenGames } from './game-options.ts';
import { print } from './output.ts';
import { newPool, withThreads } from './threads.ts';

export const onTerminal = (): boolean => process.stdin.isTTY && process.stdout.isTTY;

/** A database that cannot be opened is no reason not to play. */
async function databaseIn(folder: string): Promise<Result<Database>> {
  const { openDatabase } = await import('@parlor/persistence');
  try {
    return accept(await openDatabase(folder));
  } catch (error) {
    if (error instanceof Failure) return refuse(error.message);
    throw error;
  }
}

/** One who leaves in the middle of a game, as by Ctrl-C, is told that it is not lost. */
async function tellOfSavedGame(
  database: Database,
  games: readonly GameDefinition[],
  since: Date,
): Promise<void> {
  const { unfinishedGames } = await import('@parlor/persistence');
  const latest = unfinishedGames(database, games, 1).at(0);
  const game = findGame(games, latest?.game);
  if (!latest || !game || latest.savedAt < since) return;
  const { shellLine } = await import('@parlor/tournament/reports');
  const command = shellLine(['parlor', ...(game.file === undefined ? [] : ['--game', game.file])]);
  print([`${titleOf(game, latest.settings)} is saved. To play on, run ${command} and choose Continue.`]);
}

/** Loads the screens, which no headless command pays for, and shows one. */
export async function withScreens(
  show: (tui: typeof Tui, services: Tui.Services) => Promise<void>,
  given: readonly GameDefinition[] = [],
): Promise<void> {
  if (!onTerminal()) {
    throw new Failure(
      'The screens need a terminal. Without one, use tournament, simulate, map or replay --json; see parlor --help.',
    );
  }
  // Ink draws nothing until it exits when these are set, even on a terminal.
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;
  const tui = await import('@parlor/tui');
  const games = await listGames(given);
  const brokenGames = (await ownGames()).flatMap((game) => (game.ok ? [] : game.reason));
  const folders = userFolders();
  const database = await databaseIn(folders.data);
  const { Reviewer } = await import('@parlor/table/progress');
  const reviewer = database.ok
    ? new Reviewer({ database: database.value, games, pool: newPool(1), cacheFolder: folders.cache })
    : undefined;
  reviewer?.start();
  const opened = new Date();
  const network: Tui.Network = {
    host: async (...given) => (await import('./network.ts')).hostOnNetwork(...given),
  };
  try {
    await withThreads(undefined, (pool) => {
      const tables = new SolverCache({ folder: folders.cache, pool });
      return withThreads(1, (botThread) =>
        show(tui, {
          games,
          brokenGames,
          pool,
          botThread,
          tables,
          reviewer,
          folders,
          database,
          network,
          newSeed: seedOrTime,
        }),
      );
    });
    if (database.ok) await tellOfSavedGame(database.value, games, opened);
  } finally {
    await reviewer?.close();
    if (database.ok) database.value.close();
  }
}

export const openHome = async (options: GameFileOptions): Promise<void> =>
  withScreens((tui, services) => tui.showHome(services), await givenGames(options));
