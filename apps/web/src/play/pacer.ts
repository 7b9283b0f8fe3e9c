import { sum } from '@parlor/core';
import { Follower, type Known, type Showing } from '@parlor/table/client';
import type { Message } from '@parlor/table/protocol';
import type { BoardKind } from '../table/index.ts';

/** With more beats than this waiting, each step is shown more briefly, so that friends are not kept waiting. */
const UNHURRIED_BEATS = 8;
/** In milliseconds. A shorter pause would only flicker. */
const SHORTEST_PAUSE = 40;

export type TableMessage = Extract<Message, { type: 'table' | 'status' }>;

/** Bots move at full speed. This queues a table's messages, and lets them through one step at a time. */
export class Pacer {
  known: Known | undefined;
  showing: Showing | undefined;
  private readonly follower = new Follower();
  private queue: TableMessage[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly beats: BoardKind['beats'],
    /** The milliseconds of a beat, at this moment. */
    private readonly beat: () => number,
    private readonly onChange: () => void,
  ) {}

  /** How many steps wait to be shown. */
  get behind(): number {
    return this.queue.filter(({ type }) => type === 'table').length;
  }

  add(message: TableMessage): void {
    const jump = message.type === 'table' && message.past !== undefined;
    if (jump) this.queue = [];
    this.queue.push(message);
    if (jump || this.showing === undefined) this.advance();
    else this.onChange();
  }

  /** Goes to the present at once. */
  skip(): void {
    this.advance(0);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private beatsOf(message: TableMessage): number {
    if (message.type !== 'table' || message.mover === null || message.events.length === 0) return 0;
    return this.beats(message.events, message.seats[message.mover].bot === undefined);
  }

  private advance(beat = this.beat()): void {
    this.stop();
    this.showing = undefined;
    for (let message; this.showing === undefined && (message = this.queue.shift());) {
      const { before, mover, events } = (this.known = this.follower.take(message));
      const beats = this.beatsOf(message);
      if (before === undefined || mover === null || beats * beat === 0) continue;
      const haste = Math.min(1, UNHURRIED_BEATS / sum(this.queue.map((waiting) => this.beatsOf(waiting))));
      const milliseconds = beat * haste * beats;
      if (milliseconds < SHORTEST_PAUSE) continue;
      this.showing = { seat: mover, before, events, milliseconds };
      this.timer = setTimeout(() => this.advance(), milliseconds);
    }
    this.onChange();
  }
}
