import { conform } from '@parlor/core';
import { Failure } from '@parlor/platform';
import type { DatabaseSyncInstance, StatementSyncInstance } from '@photostructure/sqlite';
import type * as z from 'zod';

type SqlValue = string | number | Uint8Array | null;
type SqlValues = readonly SqlValue[];

/** How long to wait for another process's write. */
export const PATIENCE_MS = 10_000;

const SQLITE_BUSY = 5;

const UNWRITABLE =
  'cannot be written. Allow writing to it and its folder, or set PARLOR_HOME to another folder.';
const DAMAGED =
  'is damaged, and was left as it is. Put a backup in its place, or move it away to start afresh.';

/** What is wrong with the file, by SQLite's primary result code. Any other code is our own bug. */
const TROUBLES: Readonly<Record<number, string>> = {
  3: UNWRITABLE,
  [SQLITE_BUSY]: 'is locked by another program. Close that, and try again.',
  8: UNWRITABLE,
  10: 'cannot be read or written: the disk is full or failing. Free some space, and try again.',
  11: DAMAGED,
  13: 'cannot grow: the disk is full. Free some space, and try again.',
  14: UNWRITABLE,
  26: DAMAGED,
};

/** One connection to the file. SQL is for this package alone; others only hand the database on. */
export class Database {
  private readonly statements = new Map<string, StatementSyncInstance>();

  private constructor(
    readonly file: string,
    private readonly connection: DatabaseSyncInstance,
  ) {}

  static async connect(file: string): Promise<Database> {
    // Loaded only now, so that a machine on which the binary does not run can still play.
    const { DatabaseSync } = await import('@photostructure/sqlite').catch((cause: unknown) => {
      throw new Failure(noSqlite(cause), { cause });
    });
    try {
      return new Database(
        file,
        new DatabaseSync(file, { timeout: PATIENCE_MS, enableForeignKeyConstraints: true }),
      );
    } catch (cause) {
      throw new Failure(`${file} ${UNWRITABLE}`, { cause });
    }
  }

  /** Runs statements that take no parameters. */
  script(sql: string): void {
    this.explained(() => this.connection.exec(sql));
  }

  /** Returns how many rows were changed. */
  run(sql: string, parameters: SqlValues = []): number {
    return this.explained(() => this.prepared(sql).run(...parameters.map(bindable)).changes);
  }

  rows<Row>(schema: z.ZodType<Row>, sql: string, parameters: SqlValues = []): Row[] {
    return this.explained<unknown[]>(() => this.prepared(sql).all(...parameters.map(bindable))).map(
      (found) => {
        const row = conform(schema, found);
        if (!row.ok) throw this.damage();
        return row.value;
      },
    );
  }

  /** For a query that always gives a row. */
  row<Row>(schema: z.ZodType<Row>, sql: string, parameters: SqlValues = []): Row {
    const [row] = this.rows(schema, sql, parameters);
    if (row === undefined) throw this.damage();
    return row;
  }

  /** Does the work whole or not at all, while other writers wait. Within a transaction it is part of that. */
  write<Value>(work: () => Value): Value {
    return this.transaction('BEGIN IMMEDIATE', work);
  }

  /** As `write`, but it fails at once if another writer holds the lock. */
  writeAtOnce<Value>(work: () => Value): Value {
    this.script('PRAGMA busy_timeout = 0');
    try {
      return this.write(work);
    } finally {
      this.script(`PRAGMA busy_timeout = ${PATIENCE_MS}`);
    }
  }

  /** Lets several queries see one moment. */
  read<Value>(work: () => Value): Value {
    return this.transaction('BEGIN', work);
  }

  /** The error for contents that no Parlor wrote. */
  damage(): Failure {
    return new Failure(`${this.file} ${DAMAGED}`);
  }

  close(): void {
    this.statements.clear();
    if (this.connection.isOpen) this.connection.close();
  }

  private get inTransaction(): boolean {
    return this.connection.isOpen && this.connection.isTransaction;
  }

  private transaction<Value>(begin: string, work: () => Value): Value {
    if (this.inTransaction) return work();
    this.script(begin);
    try {
      const value = work();
      this.script('COMMIT');
      return value;
    } catch (error) {
      // On a full disk SQLite has rolled back by itself.
      if (this.inTransaction) this.script('ROLLBACK');
      throw error;
    }
  }

  private prepared(sql: string): StatementSyncInstance {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private explained<Value>(work: () => Value): Value {
    if (!this.connection.isOpen) throw new Failure(`${this.file} has been closed.`);
    try {
      return work();
    } catch (cause) {
      const trouble = TROUBLES[resultCodeOf(cause)];
      throw trouble === undefined ? cause : new Failure(`${this.file} ${trouble}`, { cause });
    }
  }
}

function noSqlite(cause: unknown): string {
  const [reason] = (cause instanceof Error ? cause.message : String(cause)).trim().split('\n');
  return `SQLite cannot be loaded, so nothing can be saved. Install Parlor again on this machine. (${reason})`;
}

/** The driver ends a text at its first NUL, by which one name could pass for another. */
const bindable = (value: SqlValue): SqlValue =>
  typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value;

/** SQLite's primary result code, or 0 for any other error. */
const resultCodeOf = (error: unknown): number =>
  error instanceof Error && 'errcode' in error ? Number(error.errcode) & 0xff : 0;

/** Whether the database failed because another connection holds the lock. */
export const isBusy = (error: unknown): boolean =>
  error instanceof Failure && resultCodeOf(error.cause) === SQLITE_BUSY;
