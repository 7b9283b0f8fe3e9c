import { setImmediate as nextTurn } from 'node:timers/promises';
import { type OnProgress, SolverCache } from '@parlor/ai';
import { findGame, type GameDefinition } from '@parlor/arena';
import type { Seat } from '@parlor/core';
import {
  countUnreviewed,
  type Database,
  type GameToReview,
  gameToReview,
  nextToReview,
  storeReview,
} from '@parlor/persistence';
import { Failure, type Pool } from '@parlor/platform';
import { groupCommit } from '../live/group-commit.ts';
import type { DebriefLine } from '../protocol/index.ts';
import { analyse, type Analysis, seatResult } from './analysis.ts';
import { debriefOf } from './debrief.ts';

const LOOK_EVERY_MS = 2000;
const TABLES_KEPT = 3;
const ANALYSES_KEPT = 16;
/** On a busy server, result screens go without rather than queue for ever. */
const MOST_DEBRIEFS = 12;

interface ReviewerOptions {
  readonly database: Database;
  /** Beside the built-in games and those of the `games` folder. */
  readonly games: readonly GameDefinition[];
  /** Its own, so that no hint or bot waits behind a review. It closes them. */
  readonly pool: Pool;
  readonly cacheFolder: string;
  /** Hears of a bug of ours. The game that met it is passed over. */
  readonly onError?: (error: unknown) => void;
}

/** Reviews profiles' finished games, the latest first, and stores their progress. */
export class Reviewer {
  private readonly stop = new AbortController();
  private readonly pool: Pool;
  /** Not the tables' own cache, or a hint could wait for a table that this one thread is building. */
  private readonly tables: SolverCache;
  private readonly commit: (work: () => void) => Promise<void>;
  /** The latest, by the game's id. Undefined for a game that cannot be read. */
  private readonly analyses = new Map<number, Promise<Analysis | undefined>>();
  private catchingUp: Promise<void> | undefined;
  private debriefs = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly options: ReviewerOptions) {
    const { pool, cacheFolder, database } = options;
    this.pool = {
      ...pool,
      // A closed pool would start its threads again.
      run: (task, input) => (this.closed ? Promise.reject(new Error('Closed.')) : pool.run(task, input)),
    };
    this.tables = new SolverCache({ folder: cacheFolder, pool: this.pool, keep: TABLES_KEPT });
    this.commit = groupCommit(database);
  }

  /** Keeps looking for games, whichever process stored them. Trouble with the database only puts that off. */
  start(): void {
    const look = (): void => void this.catchUp().catch((error: unknown) => this.report(error));
    this.timer ??= setInterval(look, LOOK_EVERY_MS).unref();
  }

  /** Resolves when no game waits any more. */
  catchUp(onProgress?: OnProgress): Promise<void> {
    return (this.catchingUp ??= this.reviewAll(onProgress).finally(() => (this.catchingUp = undefined)));
  }

  /** What to tell these seats of a game that has just ended, a guest's too. It may have nothing to say. */
  async debrief(gameId: number, seats: readonly Seat[]): Promise<DebriefLine[]> {
    if (this.closed || this.debriefs >= MOST_DEBRIEFS) return [];
    this.debriefs++;
    try {
      const analysis = await this.review(gameId);
      if (analysis === undefined) return [];
      const told = seats.map((seat) => debriefOf(this.options.database, analysis, seat, this.pool));
      return (await Promise.all(told)).flat();
    } catch (error) {
      this.report(error);
      return [];
    } finally {
      this.debriefs--;
    }
  }

  /** Ends at once. A game that was under review waits for the next time. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    this.stop.abort();
    await this.options.pool.close();
  }

  private get closed(): boolean {
    return this.stop.signal.aborted;
  }

  private report(error: unknown): void {
    if (!this.closed && !(error instanceof Failure)) this.options.onError?.(error);
  }

  private async reviewAll(onProgress: OnProgress | undefined): Promise<void> {
    const { database } = this.options;
    const waiting = onProgress ? countUnreviewed(database) : 0;
    for (let done = 0; !this.closed; done++) {
      const gameId = nextToReview(database);
      if (gameId === undefined) return;
      onProgress?.('Reviewing games', Math.min(1, done / waiting));
      await this.review(
        gameId,
        onProgress && ((title, share) => title !== 'Reviewing' && onProgress(title, share)),
      );
      await nextTurn();
    }
  }

  private async review(gameId: number, onProgress?: OnProgress): Promise<Analysis | undefined> {
    const { database } = this.options;
    const stored = gameToReview(database, gameId);
    if (stored === undefined) return undefined;
    const known = this.analyses.get(gameId) ?? this.analyse(stored, onProgress);
    this.analyses.set(gameId, known);
    if (this.analyses.size > ANALYSES_KEPT) this.analyses.delete([...this.analyses.keys()][0]);
    const analysis = await known;
    if (this.closed) return undefined;
    await this.commit(() =>
      storeReview(database, stored, (seat) => (analysis ? seatResult(analysis, seat) : { entries: [] })),
    );
    return analysis;
  }

  private async analyse(
    stored: GameToReview,
    onProgress: OnProgress | undefined,
  ): Promise<Analysis | undefined> {
    const { pool, tables, options, stop } = this;
    try {
      const game = await findGame(stored.texts.name, options.games);
      return game.ok
        ? await analyse(game.value, stored, { pool, tables, onProgress, signal: stop.signal })
        : undefined;
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }
}
