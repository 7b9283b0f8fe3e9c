// A profile's standing in puzzles, and when each of its blunders comes back. Days are counted from 1970.
import * as z from 'zod';
import { jsonColumn, timeColumn } from './columns.ts';
import type { Database } from './database.ts';
import type { Identity } from './rights.ts';

const practiceRow = z.object({ state: jsonColumn(z.unknown()) });
const dayRow = z.object({ day: z.int().nullable() });
const blunderRow = z.object({
  id: z.int(),
  /** The game's, in the history. */
  number: z.int(),
  /** How many steps were taken before it. */
  step: z.int(),
  playedAt: timeColumn,
  /** How often it has come back and been answered wrongly. */
  misses: z.int(),
});

export type ReturningBlunder = Readonly<z.infer<typeof blunderRow>>;

const BLUNDERS = `SELECT id, number, step, finished_at AS playedAt, coalesce(misses, 0) AS misses
  FROM blunders JOIN results USING (number) LEFT JOIN posed_blunders ON blunder = id`;
const NEVER_POSED = `${BLUNDERS} WHERE profile = ? AND game = ? AND blunder IS NULL AND finished_at < ?
  ORDER BY number DESC, id DESC LIMIT ?`;
const POSED = `FROM posed_blunders CROSS JOIN blunders ON id = blunder WHERE due_day IS NOT NULL AND profile = ? AND game = ?`;

/** Undefined before the first answer. */
export const loadPractice = (database: Database, who: Identity): unknown =>
  database.rows(practiceRow, 'SELECT state FROM practice WHERE profile = ?', [who.id]).at(0)?.state;

export function savePractice(database: Database, who: Identity, state: unknown): void {
  database.run('INSERT OR REPLACE INTO practice SELECT id, ? FROM profiles WHERE id = ?', [
    JSON.stringify(state),
    who.id,
  ]);
}

/** Undefined unless it is the profile's own, in that game. */
export const ownBlunder = (
  database: Database,
  who: Identity,
  game: string,
  id: number,
): ReturningBlunder | undefined =>
  database
    .rows(blunderRow, `${BLUNDERS} WHERE id = ? AND profile = ? AND game = ?`, [id, who.id, game])
    .at(0);

/** Those that were missed before come first, and then those of the latest games that ended before the day began. */
export function dueBlunders(
  database: Database,
  who: Identity,
  game: string,
  day: { readonly number: number; readonly start: Date },
  count: number,
): ReturningBlunder[] {
  const missed = database.rows(
    blunderRow,
    `${BLUNDERS} WHERE id IN (SELECT id ${POSED} AND due_day <= ? ORDER BY due_day, id LIMIT ?) ORDER BY due_day, id`,
    [who.id, game, day.number, count],
  );
  const fresh = database.rows(blunderRow, NEVER_POSED, [who.id, game, +day.start, count - missed.length]);
  return [...missed, ...fresh];
}

/** The first day on which one of them is due, or undefined. Those that were never posed count as due on `fresh`. */
export function nextBlunderDay(
  database: Database,
  who: Identity,
  game: string,
  fresh: number,
): number | undefined {
  const { day } = database.row(dayRow, `SELECT min(due_day) AS day ${POSED}`, [who.id, game]);
  const waiting = database.rows(blunderRow, NEVER_POSED, [who.id, game, Number.MAX_SAFE_INTEGER, 1]);
  return waiting.length > 0 ? Math.min(fresh, day ?? fresh) : (day ?? undefined);
}

/** With no day it never comes back. */
export function scheduleBlunder(database: Database, id: number, misses: number, dueDay: number | null): void {
  database.run('INSERT OR REPLACE INTO posed_blunders VALUES (?, ?, ?)', [id, misses, dueDay]);
}
