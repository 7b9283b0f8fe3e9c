import { constants, deflateSync, inflateSync } from 'node:zlib';
import * as z from 'zod';
import { flagColumn, jsonColumn, timeColumn } from '../columns.ts';
import type { Database } from '../database.ts';

/** What the list shows of a run. */
export interface RunListing {
  readonly id: string;
  readonly game: string;
  readonly players: readonly string[];
  /** Scheduled. A sequential test may finish with fewer played. */
  readonly games: number;
  readonly played: number;
  readonly finished: boolean;
  readonly started: Date;
}

/** JSON data that only the tournament's host can read, and the version of Parlor that wrote it. */
export interface RunContents {
  readonly version: string;
  readonly plan: unknown;
  readonly output: unknown;
}

interface Stretch {
  readonly firstBlock: number;
  readonly blocks: number;
}

const listingRow = z.object({
  id: z.string(),
  game: z.string(),
  players: jsonColumn(z.array(z.string())),
  games: z.int(),
  played: z.int(),
  finished: flagColumn,
  started: timeColumn,
});
const contentsRow = z.object({
  version: z.string(),
  plan: jsonColumn(z.unknown()),
  output: jsonColumn(z.unknown()),
});
const batchRow = z.object({ result: z.instanceof(Uint8Array) });

const LISTING = `SELECT id, game, players, games, played, finished, started_at AS started
  FROM runs JOIN run_progress ON run_id = id`;

/** The latest first. */
export const listRuns = (database: Database): RunListing[] =>
  database.rows(listingRow, `${LISTING} ORDER BY started_at DESC, id`);

export function findRun(database: Database, id: string): (RunListing & RunContents) | undefined {
  return database.read(() => {
    const [listing] = database.rows(listingRow, `${LISTING} WHERE id = ?`, [id]);
    const contents = 'SELECT version, plan, errands AS output FROM runs WHERE id = ?';
    return listing && { ...listing, ...database.row(contentsRow, contents, [id]) };
  });
}

export function deleteRun(database: Database, id: string): void {
  database.run('DELETE FROM runs WHERE id = ?', [id]);
}

/** Stores a run with no game played, in place of any that has its id. */
export function startRun(
  database: Database,
  { id, game, players, games }: Pick<RunListing, 'id' | 'game' | 'players' | 'games'>,
  { version, plan, output }: RunContents,
): void {
  const row = [
    id,
    game,
    JSON.stringify(players),
    games,
    version,
    JSON.stringify(plan),
    JSON.stringify(output),
  ];
  database.write(() => {
    deleteRun(database, id);
    database.run('INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?)', row);
    database.run('INSERT INTO run_progress VALUES (?, ?, 0, 0)', [id, Date.now()]);
  });
}

/** Frees a run's id by giving the run another, `ID-1` or the next that is free, which it returns. */
export function setRunAside(database: Database, id: string): string {
  return database.write(() => {
    let copy = 1;
    while (findRun(database, `${id}-${copy}`)) copy++;
    const ids = [`${id}-${copy}`, id];
    database.run(
      "INSERT INTO runs SELECT ?1, game, players, games, version, json_set(plan, '$.id', ?1), errands FROM runs WHERE id = ?2",
      ids,
    );
    for (const table of ['run_progress', 'run_batches'])
      database.run(`UPDATE ${table} SET run_id = ? WHERE run_id = ?`, ids);
    deleteRun(database, id);
    return `${id}-${copy}`;
  });
}

export function changeOutputOptions(database: Database, id: string, output: unknown): void {
  database.run('UPDATE runs SET errands = ? WHERE id = ?', [JSON.stringify(output), id]);
}

/** `played` counts the run's games up to the end of this batch. */
export function saveBatch(
  database: Database,
  id: string,
  { firstBlock, blocks }: Stretch,
  result: unknown,
  played: number,
): void {
  const row = [
    id,
    firstBlock,
    blocks,
    deflateSync(JSON.stringify(result), { level: constants.Z_BEST_SPEED }),
  ];
  database.write(() => {
    database.run('INSERT OR REPLACE INTO run_batches VALUES (?, ?, ?, ?)', row);
    database.run('UPDATE run_progress SET played = max(played, ?) WHERE run_id = ?', [played, id]);
  });
}

/** Undefined for a batch that is not stored, or whose bytes are damaged: it can be played again. */
export function loadBatch(database: Database, id: string, { firstBlock, blocks }: Stretch): unknown {
  const [row] = database.rows(
    batchRow,
    'SELECT result FROM run_batches WHERE run_id = ? AND first_block = ? AND blocks = ?',
    [id, firstBlock, blocks],
  );
  try {
    return row && JSON.parse(inflateSync(row.result).toString());
  } catch {
    return undefined;
  }
}

export function finishRun(database: Database, id: string): void {
  database.run('UPDATE run_progress SET finished = 1 WHERE run_id = ?', [id]);
}
