import { type Game, type GameRecord, type Outcome, type Seat, termsOf } from '@parlor/core';
import type { Commentary, Feed, LogLine, MatchInfo, Update } from '@parlor/observers';
import { from } from 'rxjs';
import { LOOKBACK } from './follow.ts';
import { logAfter, type StepUpdate, updatesBetween } from './steps.ts';

/** One can move this many steps either way before the record is played again from its start. */
const SLACK = 2000;

/** A finished game after some of its steps, with every secret open. */
export interface ReplayMoment extends MatchInfo, Update {
  readonly actor: Seat | undefined;
  readonly outcome: Outcome | undefined;
  readonly log: readonly LogLine[];
  readonly feed: Feed;
  /** What a game file's `show` makes of the view. */
  readonly text?: string;
}

export type Cursor = Pick<ReplayCursor, 'momentAt' | 'stepInto'>;

/** A record that has passed `replay`, at any of its steps. Only a stretch of it is held at a time. */
export class ReplayCursor {
  private readonly info: MatchInfo;
  private first = 0;
  private held: readonly StepUpdate[] = [];

  constructor(
    private readonly game: Game,
    private readonly commentary: Commentary,
    private readonly record: GameRecord,
  ) {
    this.info = { names: record.seats.map(({ name }) => name), terms: termsOf(record) };
  }

  momentAt(steps: number): ReplayMoment {
    const { info, record } = this;
    const updates = this.updatesUpTo(steps);
    const { view, events } = updates[updates.length - 1];
    const next = record.steps.at(steps);
    return {
      ...info,
      view,
      events,
      actor: next?.seat,
      outcome: next ? undefined : (record.outcome ?? undefined),
      log: logAfter(this.commentary, info, updates),
      feed: { ...info, updates: from(updates) },
    };
  }

  /** The step that leads to the moment after that many, of which there must be one. */
  stepInto(steps: number): {
    readonly seat: Seat;
    readonly before: unknown;
    readonly events: readonly unknown[];
  } {
    const [{ view: before }, { events }] = this.updatesUpTo(steps).slice(-2);
    return { seat: this.record.steps[steps - 1].seat, before, events };
  }

  private updatesUpTo(steps: number): readonly StepUpdate[] {
    const earliest = Math.max(0, steps - LOOKBACK);
    if (earliest < this.first || steps >= this.first + this.held.length) {
      this.first = Math.max(0, earliest - SLACK);
      this.held = updatesBetween(this.game, this.record, 'host', [this.first, steps + SLACK]);
    }
    return this.held.slice(earliest - this.first, steps + 1 - this.first);
  }
}
