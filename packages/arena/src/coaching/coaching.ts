import {
  type Advice,
  type Examined,
  type Move,
  type MoveGrading,
  type OnProgress,
  placesWithin,
  type Review,
  reviewOf,
  type Scope,
  type SolverCache,
} from '@parlor/ai';
import { type GameRecord, type Match, range, termsOf } from '@parlor/core';
import type { Pool } from '@parlor/platform';
import pLimit from 'p-limit';
import { coachOf, type GameDefinition } from '../game-definition.ts';
import { adviceTask, examineTask, movesTask, openingTask } from './tasks.ts';

/** A review is cut into at most this many parts, to share it between threads and to tell its progress. */
const MOST_PARTS = 24;

export interface CoachingDependencies {
  readonly pool: Pool;
  readonly tables: SolverCache;
  readonly onProgress?: OnProgress;
  readonly signal?: AbortSignal;
}

/** The coach's advice to the match's actor, from his view alone. */
export async function adviceFor(
  game: GameDefinition,
  match: Match,
  dependencies: CoachingDependencies,
  alsoValue?: unknown,
): Promise<Advice<unknown>> {
  const { actor: seat, terms } = match;
  if (seat === undefined) throw new Error('A finished match needs no advice.');
  const situation = { terms, seat, view: match.view(seat) };
  const tables = await dependencies.tables.load(
    coachOf(game, terms).tables(terms.settings),
    dependencies.onProgress,
  );
  return dependencies.pool.run(adviceTask, { game, situation, tables, alsoValue });
}

/** A review, with the steps that it sums up. */
export interface Examination {
  readonly review: Review<unknown>;
  readonly steps: readonly Examined<unknown>[];
}

/** Grades a record that `replay` has accepted. */
export const reviewRecord = async (...given: Parameters<typeof examineRecord>): Promise<Review<unknown>> =>
  (await examineRecord(...given)).review;

/** What fits the coach's limits. People's moves come before bots'. */
function scopeOf(
  grading: MoveGrading,
  record: GameRecord,
  moves: readonly Move[],
): Scope & { sampled: boolean } {
  const { decisions, standings } = grading.limits(termsOf(record));
  const [people, bots] = [true, false].map((person) =>
    moves.filter(({ seat }) => record.seats[seat].rights.person === person),
  );
  const first = placesWithin(people, decisions);
  const graded = new Set([...first, ...placesWithin(bots, decisions - first.length)]);
  const sampled = moves.some(({ places }) => places.some((place) => !graded.has(place)));
  return { graded, stride: Math.ceil(record.steps.length / standings), sampled };
}

export async function examineRecord(
  game: GameDefinition,
  record: GameRecord,
  { pool, tables: store, onProgress, signal }: CoachingDependencies,
): Promise<Examination> {
  const coach = coachOf(game, termsOf(record));
  const tables = await store.load(coach.tables(record.settings), onProgress);
  onProgress?.('Reviewing', 0);
  // First, since a coach may keep what it found for the first move.
  const opening = await pool.run(openingTask, { game, terms: termsOf(record), tables });
  const scope = coach.moves && scopeOf(coach.moves, record, await pool.run(movesTask, { game, record }));
  const partSize = Math.ceil(record.steps.length / MOST_PARTS) || 1;
  const parts = range(Math.ceil(record.steps.length / partSize));
  let done = 0;
  const examined = await pLimit(pool.size).map(parts, async (part) => {
    signal?.throwIfAborted();
    const from = part * partSize;
    const upToPart = { ...record, steps: record.steps.slice(0, from + partSize) };
    const steps = await pool.run(examineTask, { game, record: upToPart, scope: { ...scope, from }, tables });
    onProgress?.('Reviewing', ++done / parts.length);
    return steps;
  });
  const steps = examined.flat();
  return {
    review: { ...reviewOf(coach.scale, opening, steps), ...(scope?.sampled && { sampled: true }) },
    steps,
  };
}
