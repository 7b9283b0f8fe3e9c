import type { GameDefinition } from '@parlor/arena';
import { type GameRecord, termsOf } from '@parlor/core';
import type { LogLine, MatchInfo, Update } from '@parlor/observers';
import { from } from 'rxjs';
import type { Showing, Table } from '../table/index.ts';
import { LOOKBACK, updatesBetween } from '../table/past.ts';
import { LOG_LENGTH } from '../table/session.ts';

/** One can move this many steps either way before the record is played again from its start. */
const SLACK = 2000;

/** A record that has passed `replay`, as a table at any of its steps. Only a stretch of it is held at a time. */
export class ReplayCursor {
  private readonly info: MatchInfo;
  private first = 0;
  private held: readonly Update[] = [];

  constructor(
    private readonly game: GameDefinition,
    private readonly record: GameRecord,
  ) {
    this.info = { names: record.seats.map(({ name }) => name), terms: termsOf(record) };
  }

  /** The table after that many steps, with every secret open and no question. */
  tableAt(steps: number): Table {
    const updates = this.updatesUpTo(steps);
    const feed = { ...this.info, updates: from(updates) };
    const ended = steps === this.record.steps.length;
    return {
      ...this.info,
      viewer: 'host',
      view: updates[updates.length - 1].view,
      steps,
      actor: this.record.steps.at(steps)?.seat,
      question: undefined,
      showing: undefined,
      outcome: (ended && this.record.outcome) || undefined,
      log: this.logOf(updates),
      feed,
      openFeed: feed,
      play: () => 'This is a replay.',
      setStandingOrder: () => undefined,
      hold: () => () => undefined,
    };
  }

  /** The step that leads to the table after that many, of which there must be one. */
  stepInto(steps: number): Omit<Showing, 'milliseconds'> {
    const [{ view: before }, { events }] = this.updatesUpTo(steps).slice(-2);
    return { seat: this.record.steps[steps - 1].seat, before, events };
  }

  private updatesUpTo(steps: number): readonly Update[] {
    const earliest = Math.max(0, steps - LOOKBACK);
    if (earliest < this.first || steps >= this.first + this.held.length) {
      this.first = Math.max(0, earliest - SLACK);
      this.held = updatesBetween(this.game, this.record, 'host', [this.first, steps + SLACK]);
    }
    return this.held.slice(earliest - this.first, steps + 1 - this.first);
  }

  private logOf(updates: readonly Update[]): LogLine[] {
    const { tell } = this.game.commentary;
    const log: LogLine[] = [];
    for (let index = updates.length - 1; index >= 0 && log.length < LOG_LENGTH; index--)
      log.unshift(...updates[index].events.flatMap((event) => tell(event, this.info) ?? []));
    return log;
  }
}

/** The nearest place before or after `steps` at which another seat takes over, or else that end of the record. */
export function nextHandover({ steps: all }: GameRecord, steps: number, direction: 1 | -1): number {
  let place = steps + direction;
  while (place > 0 && place < all.length && all[place].seat === all[place - 1].seat) place += direction;
  return place;
}
