import { setTimeout as sleep } from 'node:timers/promises';
import type { Option, Review } from '@parlor/ai';
import { coachOf, coachRefusal, type GameDefinition } from '@parlor/arena';
import {
  accountNotes,
  accountTable,
  costsSomething,
  namedMoves,
  reviewRecord,
  signed,
  spanOf,
} from '@parlor/arena/coaching';
import { type GameRecord, termsOf, titleOf } from '@parlor/core';
import { finishedRecord } from '@parlor/persistence';
import type { GameReview, ReviewedMove, ReviewProgress } from '@parlor/table/api';
import type { Client } from './clients.ts';
import { Refusal } from './refusal.ts';
import type { RoomDependencies } from './rooms.ts';

const MOST_KEPT = 32;
const LONGEST_WAIT_MS = 1000;
/** A review that nobody has asked after for so long is given up. */
const PATIENCE_MS = 30_000;
const DIGITS = 5;

interface Job {
  readonly done: Promise<GameReview>;
  readonly state: { progress: ReviewProgress['progress']; askedAt: number };
}

const rounded = (value: number): number => Number(value.toPrecision(DIGITS));

function inWords(game: GameDefinition, record: GameRecord, review: Review<unknown>): GameReview {
  const { scale } = coachOf(game, termsOf(record));
  const { exact, course, decisions } = review;
  const { headings, rows } = accountTable(review, scale);
  const move = ({ action, label, reason, value, plan }: Option<unknown>): ReviewedMove => ({
    ...{ action, label, reason, route: plan?.route },
    value: scale.show(value),
  });
  const [low, high] = spanOf(course);
  return {
    game: game.name,
    title: titleOf(game, record.settings),
    players: record.seats.map(({ name }) => name),
    outcome: record.outcome,
    scale: scale.name,
    exact,
    headings,
    accounts: rows,
    notes: accountNotes(review, scale),
    course: course.map((values) => values.map(rounded)),
    ticks: [low, (low + high) / 2, high].map((value) => ({ value: rounded(value), text: scale.show(value) })),
    decisions: namedMoves(game, record, decisions).map(
      ({ step, seat, grade, cost, played, best, turn, dice }) => ({
        ...{ step, seat, grade, cost: rounded(cost), costText: signed(-cost, scale) },
        ...{ listed: costsSomething(cost, scale), turn, dice },
        played: move(played),
        best: move(best),
      }),
    ),
  };
}

/** The coach's reviews of finished games. All who played ask at once, so each is made once and kept for a while. */
export class Reviews {
  private readonly jobs = new Map<number, Job>();

  constructor(private readonly dependencies: RoomDependencies) {}

  /** `number` is the game's in the history. */
  async ask(number: number, client: Client): Promise<GameReview | ReviewProgress> {
    const { done, state } = this.jobs.get(number) ?? this.start(number, client);
    state.askedAt = performance.now();
    const review = await Promise.race([done, sleep(LONGEST_WAIT_MS, undefined, { ref: false })]).catch(
      (error: unknown) => {
        this.jobs.delete(number);
        throw error;
      },
    );
    return review ?? { progress: state.progress };
  }

  private start(number: number, client: Client): Job {
    const { database, catalogue, threads, solverCache } = this.dependencies;
    if (client.reviews >= client.limits.reviews)
      throw new Refusal(429, 'The coach is reviewing other games for you. Try again when he is done.', 5);
    const record = finishedRecord(database, catalogue.games, number);
    const game = catalogue.gameOf(record);
    const refusal = coachRefusal(game, termsOf(record));
    if (refusal !== undefined) throw new Refusal(404, refusal);
    const state = { progress: { title: 'Reviewing', share: 0 }, askedAt: performance.now() };
    const stop = new AbortController();
    const onProgress = (title: string, share: number): void => {
      state.progress = { title, share };
      if (stop.signal.aborted || performance.now() - state.askedAt < PATIENCE_MS) return;
      this.jobs.delete(number);
      stop.abort();
    };
    const pool = threads.forReview(client);
    const done = reviewRecord(game, record, {
      pool,
      tables: solverCache,
      onProgress,
      signal: stop.signal,
    }).then((review) => inWords(game, record, review));
    client.reviews++;
    void Promise.allSettled([done]).then(() => client.reviews--);
    this.jobs.set(number, { done, state });
    if (this.jobs.size > MOST_KEPT) this.jobs.delete([...this.jobs.keys()][0]);
    return { done, state };
  }
}
