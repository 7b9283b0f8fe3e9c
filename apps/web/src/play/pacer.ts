import { Follower, type Known } from '@parlor/table/client';
import type { Message } from '@parlor/table/protocol';
import type { BoardKind, Showing } from '../table/index.ts';

/** With more steps than this waiting, each is shown more briefly, so that friends are not kept waiting. */
const UNHURRIED_STEPS = 6;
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

  private advance(beat = this.beat()): void {
    this.stop();
    this.showing = undefined;
    for (let message; this.showing === undefined && (message = this.queue.shift());) {
      const { before, mover, events, seats } = (this.known = this.follower.take(message));
      if (message.type !== 'table' || before === undefined || mover === null || events.length === 0) continue;
      const haste = Math.min(1, UNHURRIED_STEPS / this.queue.length);
      const milliseconds = beat * haste * this.beats(events, seats[mover].bot === undefined);
      if (milliseconds < SHORTEST_PAUSE) continue;
      this.showing = { seat: mover, before, events, milliseconds };
      this.timer = setTimeout(() => this.advance(), milliseconds);
    }
    this.onChange();
  }
}
