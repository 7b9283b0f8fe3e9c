import * as z from 'zod';
import { jsonColumn } from './columns.ts';
import type { Database } from './database.ts';

const preferenceRow = z.object({ key: z.string(), value: jsonColumn(z.unknown()) });

export function loadPreferences(database: Database): Record<string, unknown> {
  const rows = database.rows(preferenceRow, 'SELECT key, value FROM preferences');
  return Object.fromEntries(rows.map(({ key, value }) => [key, value]));
}

export function savePreference(database: Database, key: string, value: unknown): void {
  database.run('INSERT OR REPLACE INTO preferences VALUES (?, ?)', [key, JSON.stringify(value ?? null)]);
}
