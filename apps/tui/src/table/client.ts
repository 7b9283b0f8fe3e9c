import type { TableTraits } from '@parlor/boards/common';
import type { GameRecord, Seat } from '@parlor/core';
import { Follower, type Known, type Showing } from '@parlor/table/client';
import type { About, Command, Debrief, Message } from '@parlor/table/protocol';
import { BehaviorSubject } from 'rxjs';

/** While steps come without a pause, the screen is redrawn this often, and so does not flicker between them. */
const FRAME_MS = 60;

/** What a line tells its client. */
export interface LineEvents {
  readonly onMessage: (message: Message) => void;
  readonly onConnection: (connected: boolean) => void;
  /** The table is gone for good, or a bug has stopped it. */
  readonly onError: (error: unknown) => void;
}

/** The way to a table, in this process or over a network. */
export interface TableLine {
  readonly send: (command: Command) => void;
  /** Only a table in this process waits for the screen. */
  readonly hold?: () => () => void;
  /** Of the game that has just ended. */
  readonly record: () => GameRecord | undefined;
  readonly close: () => void;
}

/** All that the table's screen is drawn from. */
export interface Frame {
  /** Undefined until the first snapshot. */
  readonly known: Known | undefined;
  readonly serial: number;
  readonly showing: Showing | undefined;
  /** The person at this keyboard who is to decide, once the last step has been shown. */
  readonly asked: Seat | undefined;
  /** Where several share the keyboard and he has a secret: whether he has uncovered it. */
  readonly secret: 'covered' | 'open' | undefined;
  readonly skipping: boolean;
  readonly connected: boolean;
  readonly refusal: string | undefined;
  /** The latest, which may be of an earlier round. */
  readonly debrief: Debrief | undefined;
  readonly error: unknown;
}

type TableMessage = Extract<Message, { type: 'table' | 'status' }>;

/** The terminal's end of a table: it shows the steps at a pace that one can follow, and keeps secrets covered. */
export class TableClient {
  readonly frames: BehaviorSubject<Frame>;
  readonly line: TableLine;
  private readonly follower = new Follower();
  private readonly queue: TableMessage[] = [];
  private serial = 0;
  private showing: Showing | undefined;
  private uncovered: Seat | undefined;
  private skipping = false;
  private connected = true;
  private refusal: string | undefined;
  private onRefused: ((reason: string) => void) | undefined;
  private debrief: Debrief | undefined;
  private error: unknown;
  private holds = 0;
  private releaseTable: (() => void) | undefined;
  private pause: NodeJS.Timeout | undefined;
  private endPause: (() => void) | undefined;
  private releaseKeys: (() => void) | undefined;
  private nextFrame: NodeJS.Timeout | undefined;

  constructor(
    open: (events: LineEvents) => TableLine,
    private readonly traitsOf: (about: About) => TableTraits,
    private beatMilliseconds: number,
    private readonly holdKeys: () => () => void,
  ) {
    this.frames = new BehaviorSubject(this.frame());
    this.line = open({
      onMessage: (message) => this.receive(message),
      onConnection: (connected) => this.change(() => (this.connected = connected)),
      onError: (error) => this.change(() => (this.error = error)),
    });
  }

  /** Whether the screen shows the step that the table is at. For a moment after a move, it shows the one before. */
  get isCurrent(): boolean {
    return this.frames.value.serial === this.serial;
  }

  readonly send = (command: Command): void => {
    this.onRefused = undefined;
    if (this.isCurrent || !('step' in command)) this.line.send(command);
  };

  readonly play = (action: unknown, onRefused?: (reason: string) => void): void => {
    const { known } = this.follower;
    this.onRefused = onRefused;
    if (known && this.isCurrent) this.line.send({ type: 'play', step: known.step, action });
  };

  readonly hold = (): (() => void) => {
    if (this.holds++ === 0) this.releaseTable = this.line.hold?.();
    // Steps without a pause may not have been drawn yet.
    if (!this.isCurrent) queueMicrotask(() => this.publish());
    // Later, since one dialog often lets go just before the next takes hold.
    return () => queueMicrotask(() => --this.holds === 0 && this.releaseTable?.());
  };

  /** Runs ahead without pauses until a person here is asked, or goes back to the pace. */
  toggleSkipping(): void {
    this.skipping = !this.skipping;
    if (this.skipping) this.goOn();
    this.publish();
  }

  setBeat(milliseconds: number): void {
    this.beatMilliseconds = milliseconds;
  }

  uncover(): void {
    this.change(() => (this.uncovered = this.asked));
  }

  close(): void {
    clearTimeout(this.pause);
    clearTimeout(this.nextFrame);
    this.releaseKeys?.();
    this.line.close();
  }

  private get asked(): Seat | undefined {
    const { known } = this.follower;
    return known && known.choices.length > 0 && !this.showing ? (known.actor ?? undefined) : undefined;
  }

  private get hasSecret(): boolean {
    const { known } = this.follower;
    if (known?.secret === undefined || known.actor === null) return false;
    return this.traitsOf(known.about).hasSecret?.(known.secret.view, known.actor) ?? false;
  }

  private receive(message: Message): void {
    if (message.type === 'refused') {
      const { onRefused } = this;
      return onRefused ? onRefused(message.reason) : this.change(() => (this.refusal = message.reason));
    }
    if (message.type === 'debrief') return this.change(() => (this.debrief = message));
    if (message.type === 'record') return this.publish();
    if (message.type !== 'table' && message.type !== 'status') return;
    if (message.type === 'status' || message.past === undefined) {
      this.queue.push(message);
      if (!this.showing) this.goOn();
      return;
    }
    // After a jump, the steps that are still to be shown lead nowhere.
    const dropped = this.queue.splice(0).flatMap((older) => (older.type === 'table' && older.about) || []);
    this.queue.push({ ...message, about: message.about ?? dropped.at(-1) });
    this.goOn();
  }

  /** Ends the pause, if there is one, and takes messages up to the next. */
  private goOn(): void {
    clearTimeout(this.pause);
    this.endPause?.();
    this.showing = this.endPause = undefined;
    for (let message = this.queue.shift(); message; message = this.queue.shift())
      if (this.take(message)) break;
    const { asked } = this;
    if (asked !== undefined) {
      this.skipping = false;
      // Others may look again once a secret is gone, so the next one is covered anew.
      if (this.uncovered !== asked || !this.hasSecret) this.uncovered = undefined;
    }
    const { known } = this.follower;
    const passing =
      this.holds === 0 && asked === undefined && known?.actor !== null && !this.frames.value.showing;
    if (!passing || this.frames.value.known === undefined) return this.publish();
    this.nextFrame ??= setTimeout(() => this.publish(), FRAME_MS);
    // A key typed ahead is meant for the next question, and not for the one just answered.
    if (this.frames.value.asked !== undefined) this.releaseKeys ??= this.holdKeys();
  }

  /** Returns whether play pauses on it. */
  private take(message: TableMessage): boolean {
    const earlier = this.follower.known;
    const { step, about, mover, before, events, held } = this.follower.take(message);
    if (message.type === 'status') return false;
    this.refusal = undefined;
    if (before === undefined || mover === null) {
      if (step !== earlier?.step || about.round !== earlier.about.round) this.serial += 2;
      return false;
    }
    this.serial++;
    const beats = this.traitsOf(about).beats(
      events,
      held.some(({ seat }) => seat === mover),
    );
    const milliseconds = this.skipping ? 0 : beats * this.beatMilliseconds;
    if (milliseconds === 0) return false;
    this.showing = { seat: mover, before, events, milliseconds };
    this.endPause = this.hold();
    this.pause = setTimeout(() => this.goOn(), milliseconds);
    return true;
  }

  private change(change: () => void): void {
    change();
    this.publish();
  }

  private publish(): void {
    clearTimeout(this.nextFrame);
    this.nextFrame = undefined;
    this.frames.next(this.frame());
    this.releaseKeys?.();
    this.releaseKeys = undefined;
  }

  private frame(): Frame {
    const { serial, showing, asked, skipping, connected, refusal, debrief, error } = this;
    const secret =
      asked === undefined || !this.hasSecret ? undefined : asked === this.uncovered ? 'open' : 'covered';
    return {
      known: this.follower.known,
      serial,
      showing,
      asked,
      secret,
      skipping,
      connected,
      refusal,
      debrief,
      error,
    };
  }
}
