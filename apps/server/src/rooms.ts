import { randomInt } from 'node:crypto';
import type { SolverCache } from '@parlor/ai';
import { type GameDefinition, tablesFor } from '@parlor/arena';
import { conform, quoted, range } from '@parlor/core';
import { type Database, Overtaken } from '@parlor/persistence';
import {
  countServedTables,
  deleteServedTable,
  expiredTables,
  servedState,
  storeServedTable,
} from '@parlor/persistence/served';
import { Failure } from '@parlor/platform';
import {
  LiveTable,
  type TableDependencies,
  type TablePlan,
  type TableState,
  tableStateSchema,
} from '@parlor/table/live';
import type { Reviewer } from '@parlor/table/progress';
import type { Catalogue } from './catalogue.ts';
import type { Client } from './clients.ts';
import type { Limits } from './limits.ts';
import { Refusal, requireToken, takeToken } from './refusal.ts';
import type { Threads } from './threads.ts';

/** With no vowel, a code spells no word, and is never the path of another page. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const SHORTEST_CODE = 4;
/** Codes grow longer, so that at most one guess in so many finds a table. */
const GUESSES_A_TABLE = 1000;

export interface RoomDependencies {
  readonly database: Database;
  /** Runs the work in the next transaction, without blocking on a lock. */
  readonly commit: (work: () => void) => Promise<void>;
  readonly catalogue: Catalogue;
  readonly threads: Threads;
  readonly solverCache: SolverCache;
  readonly reviewer?: Reviewer;
  readonly limits: Limits;
  /** Tells the server's owner of an error, and gives the words for a client. */
  readonly report: (error: unknown) => string;
}

/** A table that is in memory. */
export interface Room {
  readonly code: string;
  readonly game: GameDefinition;
  readonly table: LiveTable;
  sockets: number;
  usedAt: number;
}

export function newCode(tables: number): string {
  const needed = Math.log((tables + 1) * GUESSES_A_TABLE) / Math.log(LETTERS.length);
  const length = Math.max(SHORTEST_CODE, Math.ceil(needed));
  return range(length)
    .map(() => LETTERS[randomInt(LETTERS.length)])
    .join('');
}

function lineUpOf({ game, seats }: TableState): string {
  const bots = seats.flatMap(({ rights, player, standIn }) => (rights.person ? (standIn ?? []) : player));
  return [game, ...new Set(bots.sort())].join();
}

/** Every served table, by its code. Each lives in the database, and is in memory only while it is in use. */
export class Rooms {
  private readonly loaded = new Map<string, Room>();
  private readonly closing = new Map<string, Promise<void>>();
  /** The solvers' tables that the games here may have asked for. */
  private readonly solverKeys = new Set<string>();

  constructor(private readonly dependencies: RoomDependencies) {}

  get size(): number {
    return this.loaded.size;
  }

  async open(
    plan: TablePlan,
    client: Client,
    make = (dependencies: TableDependencies): LiveTable => LiveTable.open(plan, dependencies),
  ): Promise<Room> {
    const { database, limits } = this.dependencies;
    const count = countServedTables(database);
    if (count >= limits.tables)
      throw new Refusal(503, `This server has its limit of ${limits.tables} tables.`);
    takeToken(client.buckets.newTables, 'new tables from your address');
    this.chargeForSolving(plan, client);
    let code = newCode(count);
    while (this.loaded.has(code) || servedState(database, code) !== undefined) code = newCode(count);
    const room = this.load(code, plan.game, client, make);
    try {
      await room.table.stored();
    } catch (error) {
      await this.unload(room);
      throw error;
    }
    client.knownCodes.add(code);
    return room;
  }

  /** The table with that code, in any letter case. */
  async find(typed: string, client: Client): Promise<Room> {
    const code = typed.toUpperCase();
    await this.closing.get(code);
    const { knownCodes, buckets } = client;
    // A right code is refused too, or someone past the limit could still tell right codes from wrong ones.
    if (!knownCodes.has(code)) requireToken(buckets.wrongCodes, 'wrong codes from your address');
    const room = this.loaded.get(code) ?? this.restore(code, client);
    if (room === undefined) {
      buckets.wrongCodes.spend();
      throw new Refusal(404, `There is no table ${quoted(code)}.`);
    }
    knownCodes.add(code);
    room.usedAt = performance.now();
    return room;
  }

  /** Lets tables that nobody has been at for a while leave memory. Their bots then wait too. */
  sweep(): void {
    const { idleMs, loadedTables } = this.dependencies.limits;
    const empty = [...this.loaded.values()].filter(({ sockets }) => sockets === 0);
    for (const room of empty.sort((one, other) => one.usedAt - other.usedAt)) {
      if (this.loaded.size > loadedTables || performance.now() - room.usedAt > idleMs) void this.unload(room);
    }
  }

  async deleteExpired(): Promise<void> {
    const { database, commit, limits } = this.dependencies;
    await commit(() => {
      for (const code of expiredTables(database, limits.keptMs))
        if (!this.loaded.has(code)) deleteServedTable(database, code);
    });
  }

  async close(): Promise<void> {
    await Promise.all([
      ...[...this.loaded.values()].map((room) => this.unload(room)),
      ...this.closing.values(),
    ]);
  }

  /** Solving a game takes seconds on every core and leaves a file, and each choice of settings may need its own. */
  private chargeForSolving({ game, settings, players }: TablePlan, client: Client): void {
    const specs = [...(game.coach?.tables(settings) ?? []), ...tablesFor(game, settings, players)];
    const usual = (game.coach?.tables(game.settings.defaults) ?? []).map(({ key }) => key);
    const fresh = specs.filter(({ key }) => !this.solverKeys.has(key) && !usual.includes(key));
    if (fresh.length > 0) takeToken(client.buckets.newRules, 'tables with new settings from your address');
    for (const { key } of fresh) this.solverKeys.add(key);
  }

  private restore(code: string, client: Client): Room | undefined {
    const { database, catalogue } = this.dependencies;
    const stored = servedState(database, code);
    if (stored === undefined) return undefined;
    const state = conform(tableStateSchema, stored);
    if (!state.ok) throw new Failure(`The table ${code} cannot be read. ${state.reason}`);
    const game = catalogue.find(state.value.game);
    if (game === undefined)
      throw new Failure(`The table ${code} plays ${quoted(state.value.game)}, which is not being served.`);
    const make = (dependencies: TableDependencies): LiveTable =>
      LiveTable.restore(state.value, game, dependencies);
    return this.load(code, game, client, make, state.value);
  }

  /** The table's work on threads counts against the client who brought it into memory. */
  private load(
    code: string,
    game: GameDefinition,
    client: Client,
    make: (dependencies: TableDependencies) => LiveTable,
    stored?: TableState,
  ): Room {
    const { database, commit, threads, solverCache, reviewer, report } = this.dependencies;
    // A table that is restored on a bot's turn asks him before `make` has returned.
    let lineUp = stored ? lineUpOf(stored) : game.name;
    const table = make({
      database,
      commit: (work) =>
        commit(work).catch((error: unknown) => {
          throw error instanceof Failure && !(error instanceof Overtaken)
            ? new Failure(report(error))
            : error;
        }),
      onState: (state) => {
        lineUp = lineUpOf(state);
        const profiles = state.seats.flatMap(({ profile }) => profile?.id ?? []);
        storeServedTable(database, { code, state, round: state.round, gameId: state.gameId, profiles });
      },
      tables: solverCache,
      reviewer,
      pool: threads.forCoach(client),
      botThread: threads.forBots(client, () => lineUp),
      onError: report,
    });
    const room = { code, game, table, sockets: 0, usedAt: performance.now() };
    this.loaded.set(code, room);
    return room;
  }

  private async unload({ code, table }: Room): Promise<void> {
    this.loaded.delete(code);
    const closed = table.close().catch((error: unknown) => void this.dependencies.report(error));
    this.closing.set(code, closed);
    await closed;
    this.closing.delete(code);
  }
}
