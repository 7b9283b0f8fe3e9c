import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure, makeFolder } from '@parlor/platform';
import * as z from 'zod';
import { Database, isBusy, PATIENCE_MS } from './database.ts';
import { MIGRATIONS } from './migrations.ts';
import { rateResults } from './ratings.ts';

export const DATABASE_FILE = 'parlor.db';

/** "Prlr", in the file's header. */
const APPLICATION_ID = 0x50726c72;
const RETRY_MS = 20;
const FIRST_VERSION_WITH_RATINGS = 4;

const headerRow = z.object({ application: z.int(), version: z.int().min(0), tables: z.int() });

/** How many migrations the file has taken. It refuses a file that this Parlor must not write to. */
function versionOf(database: Database): number {
  const { application, version, tables } = database.row(
    headerRow,
    `SELECT application_id AS application, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables
     FROM pragma_application_id, pragma_user_version`,
  );
  if (application !== APPLICATION_ID && (application !== 0 || version > 0 || tables > 0))
    throw new Failure(`${database.file} belongs to another program. Move it, or set PARLOR_HOME.`);
  if (version > MIGRATIONS.length)
    throw new Failure(`${database.file} was made by a newer Parlor. Update Parlor to open it.`);
  return version;
}

/** SQLite doesn't wait for the lock that this switch needs, so two first starts at once must try again. */
async function switchToWal(database: Database): Promise<void> {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      return database.script('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
    } catch (error) {
      if (!isBusy(error) || waited >= PATIENCE_MS) throw error;
      await sleep(RETRY_MS);
    }
  }
}

function migrate(database: Database): void {
  database.write(() => {
    // Another process may have done it while this one waited.
    const version = versionOf(database);
    for (const migration of MIGRATIONS.slice(version)) database.script(migration);
    if (version < FIRST_VERSION_WITH_RATINGS) rateResults(database, 0, { old: true });
    database.script(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}`);
  });
}

/** Lends the database in a folder to the work, and closes it after. */
export async function usingDatabase<Value>(
  folder: string,
  work: (database: Database) => Value | Promise<Value>,
): Promise<Value> {
  const database = await openDatabase(folder);
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

/** Opens the database in a folder, making it or bringing it up to date. A file that is refused stays as it is. */
export async function openDatabase(folder: string): Promise<Database> {
  await makeFolder(folder);
  const database = await Database.connect(join(folder, DATABASE_FILE));
  try {
    const version = versionOf(database);
    await switchToWal(database);
    if (version < MIGRATIONS.length) migrate(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
