import {
  type Game,
  type GameRecord,
  type Outcome,
  quoted,
  readRecord,
  replay,
  sourceChange,
} from '@parlor/core';
import { Failure } from '@parlor/platform';
import * as z from 'zod';
import { jsonColumn } from './columns.ts';
import type { Database } from './database.ts';

const frameRow = z.object({ name: z.string(), frame: jsonColumn(z.record(z.string(), z.unknown())) });
const stepRow = z.object({ step: jsonColumn(z.unknown()) });

/** A game's frame and steps, put together and checked by the rules. */
export function storedRecord(
  database: Database,
  games: readonly Game[],
  id: number,
  outcome: Outcome | null,
): GameRecord {
  const { name, frame } = database.row(frameRow, 'SELECT game AS name, frame FROM games WHERE id = ?', [id]);
  const rows = database.rows(stepRow, 'SELECT step FROM steps WHERE game_id = ? ORDER BY number', [id]);
  const unreadable = (reason: string): Failure => new Failure(`The stored game cannot be opened. ${reason}`);
  const game = games.find((known) => known.name === name);
  if (game === undefined) throw unreadable(`There is no game ${quoted(name)} here.`);
  const change = sourceChange(game, frame.source)?.concat(' ') ?? '';
  const record = readRecord(game, { ...frame, outcome, steps: rows.map(({ step }) => step) });
  if (!record.ok) throw unreadable(change + record.reason);
  const match = replay(game, record.value);
  if (!match.ok) throw unreadable(change + match.reason);
  return record.value;
}
