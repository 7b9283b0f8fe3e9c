import * as z from 'zod';
import { countRow, jsonColumn } from '../columns.ts';
import type { Database } from '../database.ts';
import type { Identity } from '../rights.ts';

export interface ServedTable {
  readonly code: string;
  /** Any JSON. It is the live table's to read. */
  readonly state: unknown;
  readonly round: number;
  /** The stored game of that round, once it has a step. */
  readonly gameId: number | null;
  /** The ids of the profiles that sit at it. */
  readonly profiles: readonly number[];
}

/** How long a table is kept, in milliseconds since anything happened at it. */
interface Lifetimes {
  /** While a game has begun and not ended. */
  readonly inPlay: number;
  readonly otherwise: number;
}

const stateRow = z.object({ state: jsonColumn(z.unknown()) });
const codeRow = z.object({ code: z.string() });
const numberRow = z.object({ number: z.int() });

/** Each table, with whether a game is in play at it and when it was last used. */
const ACTIVITY = `SELECT code, count(saved_at) AS playing,
    max(changed_at, coalesce(max(saved_at), 0), coalesce(max(finished_at), 0)) AS used_at
  FROM served_tables LEFT JOIN served_games USING (code)
  LEFT JOIN saved_games USING (game_id) LEFT JOIN results USING (game_id)`;

export function storeServedTable(
  database: Database,
  { code, state, round, gameId, profiles }: ServedTable,
): void {
  database.write(() => {
    database.run(
      `INSERT INTO served_tables VALUES (?, ?, ?)
       ON CONFLICT DO UPDATE SET changed_at = excluded.changed_at, state = excluded.state`,
      [code, Date.now(), JSON.stringify(state)],
    );
    if (gameId !== null)
      database.run('INSERT INTO served_games VALUES (?, ?, ?) ON CONFLICT DO NOTHING', [gameId, code, round]);
    database.run('DELETE FROM served_seats WHERE code = ?', [code]);
    for (const profile of profiles)
      database.run('INSERT INTO served_seats SELECT ?, id FROM profiles WHERE id = ?', [code, profile]);
  });
}

/** Undefined when no table has that code. */
export const servedState = (database: Database, code: string): unknown =>
  database.rows(stateRow, 'SELECT state FROM served_tables WHERE code = ?', [code]).at(0)?.state;

export const countServedTables = (database: Database): number =>
  database.row(countRow, 'SELECT count(*) AS count FROM served_tables').count;

/** The number in the history of a table's round, once that is over. */
export function servedResult(database: Database, code: string, round: number): number | undefined {
  const sql = 'SELECT number FROM served_games JOIN results USING (game_id) WHERE code = ? AND round = ?';
  return database.rows(numberRow, sql, [code, round]).at(0)?.number;
}

/** The codes of the tables at which a profile sits, the latest used first. */
export function servedTablesOf(database: Database, who: Identity, count: number): string[] {
  const sql = `${ACTIVITY} WHERE code IN (SELECT code FROM served_seats WHERE profile = ?)
    GROUP BY code ORDER BY used_at DESC LIMIT ?`;
  return database.rows(codeRow, sql, [who.id, count]).map(({ code }) => code);
}

export function expiredTables(database: Database, { inPlay, otherwise }: Lifetimes): string[] {
  const sql = `${ACTIVITY} GROUP BY code HAVING used_at < ? - iif(playing, ?, ?)`;
  return database.rows(codeRow, sql, [Date.now(), inPlay, otherwise]).map(({ code }) => code);
}

/** Its unfinished game goes with it. Its finished ones stay in the history. */
export function deleteServedTable(database: Database, code: string): void {
  database.write(() => {
    database.run(
      'DELETE FROM games WHERE id IN (SELECT game_id FROM served_games JOIN saved_games USING (game_id) WHERE code = ?)',
      [code],
    );
    database.run('DELETE FROM served_tables WHERE code = ?', [code]);
  });
}
