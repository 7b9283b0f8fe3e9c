import { type Game, type GameRecord, Match, termsOf } from '@parlor/core';
import type { Commentary, LogLine, MatchInfo } from '@parlor/observers';
import { EMPTY } from 'rxjs';
import { LOG_LENGTH } from '../protocol/messages.ts';
import type { Cursor, ReplayMoment } from './replay-cursor.ts';
import { latestUpdate, linesOf, retakeAll } from './steps.ts';

export type GameFacts = Pick<Game, 'name' | 'title' | 'titleUnder' | 'scoreUnit' | 'turnUnit'>;

/** A game file's board and new lines of the log, after the set-up or a step. */
export interface Frame {
  readonly text: string;
  readonly lines: readonly LogLine[];
}

/** The data of a page that replays one game by itself. */
export interface ReplayFile {
  readonly game: GameFacts;
  readonly record: GameRecord;
  /** A game file is code, and stays out of the page. It has these instead. Empty for a built-in game. */
  readonly frames: readonly Frame[];
}

const infoOf = (record: GameRecord): MatchInfo => ({
  names: record.seats.map(({ name }) => name),
  terms: termsOf(record),
});

/** Of a record that has passed `replay`, with every secret open. */
export function* framesOf(
  game: Game & { readonly commentary: Commentary; show?(view: unknown): string },
  record: GameRecord,
): Generator<Frame, undefined> {
  const { show } = game;
  if (show === undefined) return;
  const match = new Match(game, record);
  const info = infoOf(record);
  const frame = (): Frame => {
    const update = latestUpdate(match, 'host');
    return { text: show(update.view), lines: linesOf(game.commentary, info, update) };
  };
  // A match keeps a step's events only if someone listens.
  match.listen(() => undefined);
  yield frame();
  for (const step of record.steps) {
    retakeAll(match, [step]);
    yield frame();
  }
}

/** Steps through frames. The general board needs no view, and takes the lines for the events. */
export class FrameCursor implements Cursor {
  constructor(
    private readonly record: GameRecord,
    private readonly frames: readonly Frame[],
  ) {}

  momentAt(steps: number): ReplayMoment {
    const { record, frames } = this;
    const info = infoOf(record);
    const next = record.steps.at(steps);
    return {
      ...info,
      view: null,
      text: frames[steps].text,
      events: frames[steps].lines,
      actor: next?.seat,
      outcome: next ? undefined : (record.outcome ?? undefined),
      log: frames.slice(Math.max(0, steps - LOG_LENGTH), steps + 1).flatMap(({ lines }) => lines),
      feed: { ...info, updates: EMPTY },
    };
  }

  stepInto(steps: number): ReturnType<Cursor['stepInto']> {
    return { seat: this.record.steps[steps - 1].seat, before: null, events: this.frames[steps].lines };
  }
}
