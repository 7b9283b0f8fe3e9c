import { once } from 'node:events';
import { IncomingMessage } from 'node:http';
import type { AddressInfo, Server as NetServer, Socket } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { SolverCache } from '@parlor/ai';
import type { GameDefinition } from '@parlor/arena';
import type { Database } from '@parlor/persistence';
import { Failure, type Folders, type Pool, systemFailure } from '@parlor/platform';
import type { CreatedTable } from '@parlor/table/api';
import { groupCommit, type LiveTable, type TablePlan } from '@parlor/table/live';
import { Reviewer } from '@parlor/table/progress';
import { WebSocketServer } from 'ws';
import { createApp } from './app.ts';
import { Catalogue } from './catalogue.ts';
import { Client, Clients } from './clients.ts';
import { LIMITS, type Limits } from './limits.ts';
import { Reviews } from './reviews.ts';
import { Rooms } from './rooms.ts';
import { readPages } from './routes/pages.ts';
import type { Services } from './services.ts';
import { publicUrl, Site } from './site.ts';
import { Threads } from './threads.ts';
import { hashOf, newToken } from './tokens.ts';

const EXPIRY_CHECK_MS = 60 * 60 * 1000;
/** A failure that repeats, such as a full disk at every table, is told again only after this long. */
const REPEAT_MS = 60_000;

export interface ServerOptions {
  readonly listen: string;
  /** 0 takes a free one. */
  readonly port: number;
  /** Where people reach it, when that is not its own address. */
  readonly url?: string;
  /** The addresses or ranges of the reverse proxies in front of it. */
  readonly proxies?: readonly string[];
  readonly games: readonly GameDefinition[];
  /** It stays the caller's to close. */
  readonly database: Database;
  readonly folders: Folders;
  /** The folder of the built pages. */
  readonly pages: string;
  readonly newPool: (size: number) => Pool;
  /** Reviews finished games in the background, for profiles' progress and the result screen. */
  readonly reviewing?: boolean;
  /** One line for the server's owner. */
  readonly warn: (message: string) => void;
  /** A bug of ours. The server goes on. */
  readonly onError: (error: unknown) => void;
  readonly limits?: Limits;
}

interface OwnPlayer {
  readonly name: string;
  readonly profile?: Parameters<LiveTable['sit']>[2];
}

export interface Server {
  /** The address to give to people, and any others at which it is found. */
  readonly url: string;
  readonly otherUrls: readonly string[];
  /** No other machine can reach it. */
  readonly local: boolean;
  readonly port: number;
  readonly loadedTables: () => number;
  /**
   * Opens a table for the program that runs the server, and seats its own people under one token.
   * The plan must have passed `checkPlan`.
   */
  readonly open: (
    plan: TablePlan,
    people?: readonly OwnPlayer[],
  ) => Promise<CreatedTable & { token: string }>;
  readonly close: () => Promise<void>;
}

/** Node takes any `Upgrade` for a change of protocol, but Java's client and others offer HTTP/2 with every request. */
class PlainUnlessWebSocket extends IncomingMessage {
  declare private offered: boolean;

  get upgrade(): boolean {
    return this.offered && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offered = offered;
  }
}

function reporter({ database, warn, onError }: ServerOptions): Services['report'] {
  let last = { message: '', at: 0 };
  return (error) => {
    if (!(error instanceof Failure)) {
      onError(error);
      return 'The server has met a fault of Parlor.';
    }
    if (error.message !== last.message || performance.now() - last.at > REPEAT_MS) {
      last = { message: error.message, at: performance.now() };
      warn(error.message);
    }
    return error.message.replaceAll(database.file, "The server's database");
  };
}

async function listen(server: NetServer, { listen: host, port }: ServerOptions): Promise<AddressInfo> {
  try {
    await once(server.listen({ port, host, backlog: 2048 }), 'listening');
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'EADDRINUSE')
      throw new Failure(`The port ${port} is in use. Stop the other server, or choose another with --port.`);
    throw systemFailure(error, `listen on ${host}, port ${port}`);
  }
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('A server on a port has an address.');
  return address;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { database, folders, warn, limits = LIMITS } = options;
  const outside = options.url === undefined ? undefined : publicUrl(options.url);
  const clients = new Clients(limits, options.proxies ?? [], warn);
  const [pages, catalogue] = await Promise.all([
    readPages(options.pages),
    Catalogue.load(options.games, folders),
  ]);
  const http: NetServer = createAdaptorServer({
    fetch: (request, env) => app.fetch(request, env),
    websocket: { server: new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes }) },
    serverOptions: {
      IncomingMessage: PlainUnlessWebSocket,
      requestTimeout: limits.requestMs,
      connectionsCheckingInterval: limits.sweepMs,
    },
  });
  const connections = new Set<Socket>();
  http.on('connection', (socket) => {
    connections.add(socket.once('close', () => connections.delete(socket)));
    clients.admit(socket);
  });
  const address = await listen(http, options);

  const site = new Site(address, outside);
  const threads = new Threads(options.newPool);
  const solverCache = new SolverCache({
    folder: folders.cache,
    pool: threads.solvers,
    warn,
    keep: limits.solverTables,
  });
  const report = reporter(options);
  const reviewer = options.reviewing
    ? new Reviewer({
        database,
        games: options.games,
        pool: options.newPool(1),
        cacheFolder: folders.cache,
        // A failed review is no reason to stop a table.
        onError: (error) => warn(`A game could not be reviewed, for a fault of Parlor: ${String(error)}`),
      })
    : undefined;
  reviewer?.start();
  const shared = {
    database,
    commit: groupCommit(database),
    catalogue,
    threads,
    solverCache,
    reviewer,
    limits,
    report,
  };
  const rooms = new Rooms(shared);
  const services: Services = {
    ...shared,
    site,
    clients,
    rooms,
    reviews: new Reviews(shared),
    sockets: new Set(),
  };
  const app = createApp(services, pages);
  http.on('error', (error) => report(systemFailure(error, 'accept a connection')));

  const deleteExpired = (): Promise<unknown> => rooms.deleteExpired().catch(report);
  await deleteExpired();
  const timers = [
    setInterval(() => void deleteExpired(), EXPIRY_CHECK_MS),
    setInterval(() => {
      for (const socket of services.sockets) socket.checkPulse();
      rooms.sweep();
      clients.sweep();
    }, limits.sweepMs),
  ];
  const owner = new Client(limits.loopback);

  return {
    url: site.url,
    otherUrls: site.urls.slice(1),
    local: site.local,
    port: address.port,
    loadedTables: () => rooms.size,
    open: async (plan, people = []) => {
      const { code, table } = await rooms.open(plan, owner);
      const token = newToken();
      for (const { name, profile } of people) table.sit(hashOf(token), name, profile);
      await table.stored();
      return { code, url: `${site.url}/${code}`, token };
    },
    close: async () => {
      timers.forEach(clearInterval);
      const closed = new Promise((resolve) => http.close(resolve));
      for (const socket of connections) socket.destroy();
      await Promise.all([closed, rooms.close(), reviewer?.close()]);
      await threads.close();
    },
  };
}
