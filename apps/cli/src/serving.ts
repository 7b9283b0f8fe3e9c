import { fileURLToPath } from 'node:url';
import { listGames } from '@parlor/arena';
import { openDatabase } from '@parlor/persistence';
import { userFolders } from '@parlor/platform';
import { type Server, type ServerOptions, startServer } from '@parlor/server';
import { reportError, warn } from './output.ts';
import { newPool } from './threads.ts';

export const USUAL_PORT = 7700;

type ServingOptions = Pick<ServerOptions, 'listen'> &
  Partial<Pick<ServerOptions, 'port' | 'url' | 'proxies' | 'games' | 'warn' | 'onError'>>;

/** Starts a server on the user's database. Under the screens, pass a `warn` and an `onError` that don't print. */
export async function startServing(options: ServingOptions): Promise<Server> {
  const folders = userFolders();
  const games = options.games ?? (await listGames());
  const database = await openDatabase(folders.data);
  try {
    // The build puts the pages beside this code.
    const pages = fileURLToPath(new URL('web', import.meta.url));
    const defaults = { port: USUAL_PORT, reviewing: true, warn, onError: reportError };
    const server = await startServer({ ...defaults, ...options, games, database, folders, pages, newPool });
    return { ...server, close: () => server.close().finally(() => database.close()) };
  } catch (error) {
    database.close();
    throw error;
  }
}
