import { isDeepStrictEqual } from 'node:util';
import { type GameDefinition, markedPlayer } from '@parlor/arena';
import { asJson, changedBots, gameOf, hasOutsideBots, readRun, type Run, Schedule } from '@parlor/arena/runs';
import {
  isSweep,
  isSweepId,
  mostSeats,
  readSweep,
  scheduledGames,
  type Sweep,
  sweepAsJson,
} from '@parlor/arena/sweep';
import { accept, conform, didYouMean, folded, grouped, listed, quoted, type Result } from '@parlor/core';
import { type Database, openDatabase, usingDatabase } from '@parlor/persistence';
import {
  changeOutputOptions,
  deleteRun,
  findRun,
  listRuns,
  lockRun,
  type RunContents,
  type RunListing,
  type RunLock,
  setRunAside,
  startRun,
} from '@parlor/persistence/runs';
import { Failure, WrongCall } from '@parlor/platform';
import { anchored, type OutputOptions, outputOptionsSchema } from './output-options.ts';
import { StoredRun } from './stored-run.ts';

export type { RunListing };

interface Resumed {
  readonly run: Run | Sweep;
  readonly output: OutputOptions;
  readonly stored: StoredRun;
}

export const resumeCommand = ({
  id,
  players,
}: {
  readonly id: string;
  readonly players: readonly unknown[];
}): string =>
  `parlor ${isSweepId(id) ? 'sweep' : players.length === 1 ? 'simulate' : 'tournament'} --resume ${id}`;

const planOf = (run: Run | Sweep): object => (isSweep(run) ? sweepAsJson(run) : asJson(run));

const asStored = (run: Run | Sweep): unknown => JSON.parse(JSON.stringify(planOf(run)));

/** An earlier version's plan lacks the settings that came later, and reading it fills them in. */
function isStoredAs(run: Run | Sweep, plan: unknown): boolean {
  const read = isSweep(run) ? undefined : readRun(run.game, plan);
  return [plan, read?.ok && asStored(read.value)].some((stored) => isDeepStrictEqual(stored, asStored(run)));
}

/** `bots` are its outside ones. A bot that this version has built in may have been one of them when the run began. */
function readPlan(
  game: GameDefinition,
  { id, plan }: RunListing & RunContents,
  bots: OutputOptions['bots'],
): Result<Run | Sweep> {
  const read = isSweepId(id) ? readSweep(game, plan) : readRun(game, plan);
  if (!read.ok) return read;
  const players = read.value.players.map((seating) => ({
    ...seating,
    player: markedPlayer(game, seating.player, bots),
  }));
  return isSweep(read.value)
    ? readSweep(game, { ...sweepAsJson(read.value), players })
    : accept({ ...read.value, players });
}

function refuseChangedBots(run: Run | Sweep): void {
  const changed = changedBots(isSweep(run) ? { ...run, seats: mostSeats(run) } : run);
  if (changed.length > 0)
    throw new Failure(
      `The run ${run.id} cannot go on: ${listed(changed)} played differently when it began. Type its command again to start afresh.`,
    );
}

function knownRun(database: Database, typed: string): RunListing & RunContents {
  const found = findRun(database, folded(typed));
  if (found) return found;
  const ids = listRuns(database).map(({ id }) => id);
  throw new WrongCall(
    `There is no stored run ${quoted(typed)}.${didYouMean(typed, ids) || ' See parlor tournament --list.'}`,
  );
}

async function soleLock(database: Database, id: string): Promise<RunLock> {
  const lock = await lockRun(database, id);
  if (lock === undefined) throw new Failure(`Another process is playing the run ${id}. Stop that one first.`);
  return lock;
}

/** The runs in the database of a folder. `version` is this Parlor's. */
export class RunStore {
  constructor(
    private readonly folder: string,
    private readonly version: string,
    private readonly warn: (message: string) => void,
  ) {}

  list(): Promise<RunListing[]> {
    return usingDatabase(this.folder, listRuns);
  }

  delete(typed: string): Promise<RunListing> {
    return usingDatabase(this.folder, async (database) => {
      const { id, game, players, games, played, finished, started } = knownRun(database, typed);
      const lock = await soleLock(database, id);
      try {
        deleteRun(database, id);
      } finally {
        lock.retire();
      }
      return { id, game, players, games, played, finished, started };
    });
  }

  /** Undefined if the run must be played unstored: the database fails, or another process is storing the same run. */
  async start(run: Run | Sweep, output: OutputOptions): Promise<StoredRun | undefined> {
    let database: Database | undefined;
    let lock: RunLock | undefined;
    try {
      database = await openDatabase(this.folder);
      lock = await lockRun(database, run.id);
      if (lock) {
        this.enter(database, run, anchored(output));
        return new StoredRun(database, lock, run.id, this.warn);
      }
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.warn(`This run is not stored, and cannot be resumed. ${error.message}`);
    }
    lock?.release();
    database?.close();
    return undefined;
  }

  async resume(typed: string, given: readonly GameDefinition[] = []): Promise<Resumed> {
    const database = await openDatabase(this.folder);
    let lock: RunLock | undefined;
    try {
      lock = await soleLock(database, knownRun(database, typed).id);
      // Read again: the lock's last holder may have changed it.
      const found = knownRun(database, typed);
      const unreadable = (reason: string): Failure =>
        new Failure(`The run ${found.id}, stored by Parlor ${found.version}, cannot be read. ${reason}`);
      const game = await gameOf(found.plan, given);
      if (!game.ok) throw unreadable(game.reason);
      const output = conform(outputOptionsSchema, found.output);
      if (!output.ok) throw unreadable(output.reason);
      const run = readPlan(game.value, found, output.value.bots);
      if (!run.ok) throw unreadable(run.reason);
      if (!found.finished) refuseChangedBots(run.value);
      if (found.version !== this.version && !found.finished)
        this.warn(`The run was begun by Parlor ${found.version}, whose bots may have played differently.`);
      return {
        run: run.value,
        output: output.value,
        stored: new StoredRun(database, lock, found.id, this.warn, true),
      };
    } catch (error) {
      lock?.release();
      database.close();
      throw error;
    }
  }

  private enter(database: Database, run: Run | Sweep, output: OutputOptions): void {
    const { id, game } = run;
    const old = findRun(database, id);
    if (old && !isStoredAs(run, old.plan))
      throw new Failure(`Another run has the id ${id}. Free it with parlor tournament --delete ${id}.`);
    // Typing a command again must not cost the games already played.
    if (old && old.played > 0 && !old.finished) {
      // An outside bot may have been edited since, and records may go elsewhere: such games must not mix.
      const alike = old.version === this.version && !hasOutsideBots(run) && (isSweep(run) || !run.records);
      const kept = alike ? id : setRunAside(database, id);
      this.warn(
        `This run starts afresh. To go on from game ${grouped(old.played)} instead: ${resumeCommand({ ...run, id: kept })}`,
      );
      if (alike) return changeOutputOptions(database, id, output);
    }
    const players = run.players.map(({ name }) => name);
    const games = isSweep(run) ? scheduledGames(run) : new Schedule(run).games;
    startRun(
      database,
      { id, game: game.name, players, games },
      { version: this.version, plan: planOf(run), output },
    );
  }
}
