import {
  conform,
  findGame,
  type Game,
  type GameRecord,
  type GameWithPad,
  type Outcome,
  parseJson,
  quoted,
  readRecord,
  replay,
  sourceChange,
} from '@parlor/core';
import { Failure } from '@parlor/platform';
import * as z from 'zod';
import type { Database } from './database.ts';

const textsRow = z.object({ name: z.string(), frame: z.string(), steps: z.string() });
const frameSchema = z.record(z.string(), z.unknown());

/** A stored game as unread JSON, which is quick to fetch and to hand to another thread. */
export type StoredTexts = Readonly<z.infer<typeof textsRow>>;

export const storedTexts = (database: Database, id: number): StoredTexts =>
  database.row(
    textsRow,
    `SELECT game AS name, frame,
       (SELECT '[' || coalesce(group_concat(step, ',' ORDER BY number), '') || ']' FROM steps WHERE game_id = id) AS steps
     FROM games WHERE id = ?`,
    [id],
  );

const unreadable = (reason: string): Failure => new Failure(`The stored game cannot be opened. ${reason}`);

/** A game's frame and steps, put together and checked by the rules. Undefined if they are no JSON. */
export function recordFrom(game: Game, texts: StoredTexts, outcome: Outcome | null): GameRecord | undefined {
  const [json, steps] = [parseJson(texts.frame), parseJson(texts.steps)];
  const frame = json.ok ? conform(frameSchema, json.value) : json;
  if (!frame.ok || !steps.ok) return undefined;
  const change = sourceChange(game, frame.value.source)?.concat(' ') ?? '';
  const record = readRecord(game, { ...frame.value, outcome, steps: steps.value });
  if (!record.ok) throw unreadable(change + record.reason);
  const match = replay(game, record.value);
  if (!match.ok) throw unreadable(change + match.reason);
  return record.value;
}

export function storedRecord(
  database: Database,
  games: readonly Game[],
  id: number,
  outcome: Outcome | null,
): GameRecord {
  const texts = storedTexts(database, id);
  const game = findGame<GameWithPad>(games, texts.name);
  if (game === undefined) throw unreadable(`There is no game ${quoted(texts.name)} here.`);
  const record = recordFrom(game, texts, outcome);
  if (record === undefined) throw database.damage();
  return record;
}
