import {
  type Advice,
  type Examined,
  expertOf,
  type OnProgress,
  type Review,
  reviewOf,
  type TableStore,
} from '@parlor/ai';
import { type GameId, type GameRecord, type Match, range, termsOf, type TypesOf } from '@parlor/core';
import type { Pool } from '@parlor/platform';
import { adviceTask, examineTask, openingTask } from './tasks.ts';

/** A review is cut into at most this many parts, to share it between threads and to tell its progress. */
const MOST_PARTS = 24;

export interface CoachingMeans {
  readonly pool: Pool;
  readonly tables: TableStore;
  readonly onProgress?: OnProgress;
  readonly signal?: AbortSignal;
}

/** The coach's advice to the match's actor, from his view alone. */
export async function adviceFor<K extends GameId>(
  game: K,
  match: Match<TypesOf[K]>,
  means: CoachingMeans,
  alsoValue?: TypesOf[K]['action'],
): Promise<Advice<TypesOf[K]['action']>> {
  const { actor: seat, terms } = match;
  if (seat === undefined) throw new Error('A finished match needs no advice.');
  const situation = { terms, seat, view: match.view(seat) };
  const tables = await means.tables.load(expertOf(game).coach.tables(terms.settings), means.onProgress);
  return means.pool.run(adviceTask<K>(), { game, situation, tables, alsoValue });
}

/** Grades a record that `replay` has accepted. */
export async function reviewRecord<K extends GameId>(
  record: GameRecord<K>,
  { pool, tables: store, onProgress, signal }: CoachingMeans,
): Promise<Review<TypesOf[K]['action']>> {
  const { coach } = expertOf(record.game);
  const tables = await store.load(coach.tables(record.settings), onProgress);
  const partSize = Math.ceil(record.steps.length / MOST_PARTS) || 1;
  const parts = range(Math.ceil(record.steps.length / partSize));
  const examined: Examined<TypesOf[K]['action']>[][] = [];
  const unclaimed = parts.values();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const part of unclaimed) {
      signal?.throwIfAborted();
      const from = part * partSize;
      const upToPart = { ...record, steps: record.steps.slice(0, from + partSize) };
      examined[part] = await pool.run(examineTask<K>(), { record: upToPart, from, tables });
      onProgress?.('Reviewing', ++done / parts.length);
    }
  };
  await Promise.all(range(pool.size).map(work));
  const opening = await pool.run(openingTask<K>(), { game: record.game, terms: termsOf(record), tables });
  return reviewOf(coach.scale, opening, examined.flat());
}
