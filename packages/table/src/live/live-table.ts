import { type GameDefinition, isOutside } from '@parlor/arena';
import { accept, type GameRecord, recordOf, refuse, type Result, type Seat } from '@parlor/core';
import {
  type Identity,
  Overtaken,
  reopenGame,
  type ReopenedGame,
  type ResumedGame,
  whyUnranked,
} from '@parlor/persistence';
import { Failure } from '@parlor/platform';
import type { Command } from '../protocol/commands.ts';
import type { Debrief, Message, Ranking, Trouble } from '../protocol/messages.ts';
import { Audience, type Listener } from './audience.ts';
import { Autosave } from './autosave.ts';
import { Host } from './host.ts';
import type { TableDependencies, TablePlan } from './plan.ts';
import type { History } from './round.ts';
import {
  firstState,
  isAssisted,
  playedOnState,
  resumedState,
  seated,
  seatsOf,
  type TableState,
} from './state.ts';

/** Moves that wait for nobody still let keys, frames and other tables through this often. */
const LONGEST_RUN_MS = 20;
const RETRY_MS = 1000;

/** One client's line to its table. */
export interface Connection {
  /** It never throws. A refusal is sent as a message. */
  readonly command: (command: Command) => void;
  readonly close: () => void;
}

interface Progress {
  readonly started: boolean;
  readonly step: number;
  readonly actor: Seat | undefined;
}

/**
 * A table without a screen: commands in, snapshots out. It makes one change at a time, stores it, and then
 * tells its clients.
 */
export class LiveTable {
  private readonly host: Host;
  private readonly audience = new Audience();
  private readonly autosave: Autosave;
  private readonly changes: (() => void)[] = [];
  private running = false;
  /** A change has been made, and no client may see it until it is stored. */
  private writing = false;
  private onStored: { resolve: () => void; reject: (error: unknown) => void }[] = [];
  private trouble: Trouble | undefined;
  private pauses = 0;
  private restedAt = performance.now();
  private resting = false;
  private retry: NodeJS.Timeout | undefined;
  private closed = false;
  private shown: Progress = { started: false, step: 0, actor: undefined };

  private constructor(
    game: GameDefinition,
    state: TableState,
    private readonly dependencies: TableDependencies,
    stored?: ReopenedGame,
    storedState?: TableState,
    history: History | undefined = stored && { steps: stored.record.steps, decisions: stored.decisions },
  ) {
    const isPresent = (member: string | undefined): boolean => this.audience.isPresent(member);
    this.host = new Host(game, state, dependencies, this.act, isPresent, history);
    this.autosave = new Autosave(this.host, dependencies.onState, stored, storedState);
    this.act(() => undefined);
  }

  /** The plan must have passed `checkPlan`. */
  static open(plan: TablePlan, dependencies: TableDependencies): LiveTable {
    return new LiveTable(plan.game, firstState(plan), dependencies);
  }

  /** From the last state that `onState` was given. */
  static restore(state: TableState, game: GameDefinition, dependencies: TableDependencies): LiveTable {
    const { database } = dependencies;
    const stored = database && state.gameId !== null ? reopenGame(database, game, state.gameId) : undefined;
    return new LiveTable(game, state, dependencies, stored, state);
  }

  /** A saved game, in which one client holds every person's seat. */
  static resume(
    game: GameDefinition,
    resumed: ResumedGame,
    member: string,
    dependencies: TableDependencies,
  ): LiveTable {
    return new LiveTable(game, resumedState(resumed, member), dependencies, resumed);
  }

  /** A new game from a `continuation`, likewise. No undo goes back past its start. */
  static playOn(
    game: GameDefinition,
    record: GameRecord,
    member: string,
    dependencies: TableDependencies,
  ): LiveTable {
    const history = { steps: record.steps, decisions: [] };
    return new LiveTable(game, playedOnState(record, member), dependencies, undefined, undefined, history);
  }

  get state(): TableState {
    return this.host.state;
  }

  /** How far the game has come, as far as that is stored. */
  get progress(): Progress {
    return this.shown;
  }

  /** Of the latest game, once it is over. It holds the key to the dice. */
  get record(): GameRecord | undefined {
    const match = this.host.round?.match;
    return match && match.actor === undefined && !this.writing ? recordOf(match) : undefined;
  }

  /** Nobody is connected and nothing is under way, so the table can be closed and restored later. */
  get idle(): boolean {
    if (this.audience.listeners.size > 0) return false;
    return this.stopped || !(this.writing || this.resting || this.host.round?.thinking);
  }

  /** `member` is any lasting name for the client. It can sit down again, for each person who shares it. */
  sit(member: string, name: string, profile?: { identity: Identity; username?: string }): Result<Seat> {
    const { host } = this;
    const who = profile && { id: profile.identity.id, username: profile.username };
    const taken =
      this.trouble && this.writing ? refuse(this.trouble.reason) : seated(host.state, member, name, who);
    if (!taken.ok) return taken;
    host.state = taken.value.state;
    this.act(() => host.startIfReady());
    return accept(taken.value.seat);
  }

  isPresent(member: string | undefined): boolean {
    return this.audience.isPresent(member);
  }

  holds(member: string): boolean {
    return seatsOf(this.host.state, member).length > 0;
  }

  /** Resolves once all that has been done so far is stored, and fails if that cannot be done just now. */
  stored(): Promise<void> {
    if (this.trouble) return Promise.reject(new Failure(this.trouble.reason));
    return new Promise((resolve, reject) =>
      this.writing ? this.onStored.push({ resolve, reject }) : resolve(),
    );
  }

  /** Without a member, the client watches. */
  connect(member: string | undefined, send: (message: Message) => void): Connection {
    const listener: Listener = { member, send };
    const { listeners } = this.audience;
    listeners.add(listener);
    if (this.trouble && (this.writing || this.stopped)) this.audience.warn(this.trouble);
    else this.act(() => undefined);
    return {
      command: (command) => this.receive(listener, command),
      close: () => {
        if (listeners.delete(listener)) this.act(() => this.host.round && this.host.startIfReady());
      },
    };
  }

  /** Stops bots and standing orders until the result is called. It is for a table whose only client sets the pace. */
  readonly hold = (): (() => void) => {
    this.pauses++;
    return () => {
      this.pauses--;
      this.run();
    };
  };

  /** Makes a last try to store what is behind, and ends the outside bots. */
  async close(): Promise<void> {
    if (this.writing) await this.stored().catch(() => undefined);
    else if (this.trouble && !this.stopped) this.storeNow();
    this.closed = true;
    clearTimeout(this.retry);
    this.audience.listeners.clear();
    this.host.coach.dismiss();
    await this.host.round?.close();
  }

  private get stopped(): boolean {
    return this.closed || (this.trouble?.final ?? false);
  }

  /** A served table stores all. Otherwise a game needs a person, and no program, since no command is ever stored. */
  private get stores(): boolean {
    const { database, commit } = this.dependencies;
    if (database === undefined || commit !== undefined) return database !== undefined;
    const { game, state } = this.host;
    return (
      state.seats.some(({ rights }) => rights.person) && !state.seats.some((seat) => isOutside(game, seat))
    );
  }

  private get ranking(): Ranking {
    const { state, round } = this.host;
    if (!this.stores || (this.trouble && round?.match.actor === undefined)) return 'unstored';
    const anyProfile = state.seats.some(({ profile }) => profile);
    return whyUnranked(state, isAssisted(state)) ?? (anyProfile ? 'ranked' : 'guests');
  }

  private receive(listener: Listener, command: Command): void {
    const { member, send } = listener;
    const answer = (reason: string | undefined): void =>
      void (reason !== undefined && send({ type: 'refused', reason }));
    if (command.type === 'ping') return send({ type: 'pong' });
    if (command.type === 'sit' || command.type === 'watch') return answer('You are at the table already.');
    if (this.trouble && (this.writing || this.stopped)) return answer(this.trouble.reason);
    this.restedAt = performance.now();
    this.act(() => {
      if (command.type === 'debrief') return this.debrief(listener);
      if (command.type !== 'record') return answer(this.host.carryOut(member, command));
      const { record } = this;
      return record ? send({ type: 'record', record }) : answer('The game is not over.');
    });
  }

  private debrief(listener: Listener): void {
    const { reviewer, onError } = this.dependencies;
    const { state, round } = this.host;
    const seats = seatsOf(state, listener.member);
    const tell = (lines: Debrief['lines']): void => {
      if (this.audience.listeners.has(listener))
        listener.send({ type: 'debrief', round: state.round, lines });
    };
    if (!reviewer || !round?.match.outcome || state.gameId === null || seats.length === 0) return tell([]);
    tell(null);
    reviewer.debrief(state.gameId, seats).then(tell).catch(onError);
  }

  private readonly act = (change: () => void): void => {
    if (this.stopped) return;
    this.changes.push(change);
    this.run();
  };

  /** A client may answer a message at once, so a change that comes meanwhile waits its turn. */
  private run(first?: () => void): void {
    if (this.running) return;
    this.running = true;
    try {
      first?.();
      while (!this.writing && !this.stopped) {
        const change = this.changes.shift() ?? this.ownMove();
        if (change === undefined) break;
        change();
        this.storeAndTell();
      }
    } catch (error) {
      this.stop(error);
    } finally {
      this.running = false;
    }
  }

  private ownMove(): (() => void) | undefined {
    const move = this.pauses > 0 || this.resting ? undefined : this.host.nextMove();
    if (move === undefined || performance.now() - this.restedAt < LONGEST_RUN_MS) return move;
    this.resting = true;
    setImmediate(() => {
      this.resting = false;
      this.restedAt = performance.now();
      this.run();
    });
    return undefined;
  }

  private storeAndTell(): void {
    const { commit, database } = this.dependencies;
    this.writing = false;
    if (commit && database && this.autosave.isBehind) {
      this.writing = true;
      const write = this.autosave.writer(database);
      commit(write.work).then(
        () =>
          this.run(() => {
            write.confirm();
            this.trouble = undefined;
            this.storeAndTell();
          }),
        (error: unknown) => this.run(() => this.retryLater(error)),
      );
      return;
    }
    if (!commit && this.stores) this.storeNow();
    for (const { resolve } of this.onStored.splice(0)) resolve();
    if (this.trouble?.final) return this.audience.warn(this.trouble);
    const match = this.host.round?.match;
    this.shown = { started: match !== undefined, step: match?.steps.length ?? 0, actor: match?.actor };
    this.audience.tell(this.host, this.ranking, this.trouble);
  }

  /** Play goes on after a failure, and each change tries again, without waiting for a lock. */
  private storeNow(): void {
    const { database } = this.dependencies;
    if (database === undefined || !this.autosave.isBehind) return;
    const { work, confirm } = this.autosave.writer(database);
    try {
      if (this.trouble) database.writeAtOnce(work);
      else database.write(work);
      confirm();
      this.trouble = undefined;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.trouble = { reason: error.message, final: error instanceof Overtaken };
    }
  }

  private retryLater(error: unknown): void {
    if (!(error instanceof Failure) || error instanceof Overtaken) throw error;
    this.trouble = { reason: error.message, final: false };
    for (const { reject } of this.onStored.splice(0)) reject(error);
    this.audience.warn(this.trouble);
    if (!this.closed) this.retry = setTimeout(() => this.run(() => this.storeAndTell()), RETRY_MS);
  }

  private stop(error: unknown): void {
    const known = error instanceof Failure;
    this.trouble = {
      reason: known ? error.message : 'This table has stopped on a fault of Parlor.',
      final: true,
    };
    for (const { reject } of this.onStored.splice(0)) reject(error);
    if (!known) this.dependencies.onError(error);
    this.audience.warn(this.trouble);
  }
}
