import {
  accept,
  conformLoosely,
  type GameRecord,
  type Match,
  MAX_RECORD_BYTES,
  parseJson,
  quoted,
  readableText,
  readRecord,
  recordedGame,
  recordText,
  refuse,
  replay,
  type Result,
  sourceChange,
} from '@parlor/core';
import { Failure, NotText, readText, writeWhole } from '@parlor/platform';
import * as z from 'zod';
import { findStoredGame } from './catalogue.ts';
import type { GameDefinition } from './game-definition.ts';
import { type Exchange, readExchanges } from './outside/exchange.ts';

interface ReplayedFile {
  readonly game: GameDefinition;
  readonly record: GameRecord;
  /** After the record's last step. */
  readonly match: Match;
  /** What was said with outside bots, if the file is their log. */
  readonly exchanges: readonly Exchange[];
}

/** `cause` may be why it was refused. */
function foundIn<Value>(file: string, result: Result<Value>, cause?: string): Value {
  if (!result.ok) throw new Failure(`${file}: ${cause === undefined ? '' : `${cause} `}${result.reason}`);
  return result.value;
}

/** A function of its own, so that the text and its JSON are freed before the replay. */
async function readRecordFile(
  file: string,
  given: readonly GameDefinition[],
): Promise<Omit<ReplayedFile, 'match'>> {
  const json = foundIn(file, parseJson(await readText(file, MAX_RECORD_BYTES)));
  const name = foundIn(file, recordedGame(json));
  const source = typeof json === 'object' && json !== null && 'source' in json ? json.source : undefined;
  const game = foundIn(file, await findStoredGame(name, source, given));
  if (given.length > 0 && !given.includes(game))
    throw new Failure(`${file}: It is a game of ${quoted(name)}, not of ${quoted(given[0].name)}.`);
  return {
    game,
    record: foundIn(file, readRecord(game, json), sourceChange(game, source)),
    exchanges: foundIn(file, readExchanges(json)),
  };
}

const seatsSchema = z.object({ seats: z.array(z.object({ name: z.string() })) });

/** Who played, without loading or replaying the game. Or why the file is no record. */
export async function playersInFile(file: string): Promise<Result<string[]>> {
  let text: string;
  try {
    text = await readText(file, MAX_RECORD_BYTES);
  } catch (error) {
    if (error instanceof NotText) return refuse('It is not text.');
    throw error;
  }
  const json = parseJson(text);
  const found = json.ok ? conformLoosely(seatsSchema, json.value) : json;
  return found.ok ? accept(found.value.seats.map(({ name }) => name)) : found;
}

/** Refuses a record whose steps are illegal, or don't give its outcome. `given` is as for `findGame`. */
export async function replayFile(file: string, given: readonly GameDefinition[] = []): Promise<ReplayedFile> {
  const { game, record, exchanges } = await readRecordFile(file, given);
  return {
    game,
    record,
    match: foundIn(file, replay(game, record), sourceChange(game, record.source)),
    exchanges,
  };
}

export async function saveRecord(file: string, record: GameRecord): Promise<void> {
  const text = readableText(recordText(record));
  if (text === undefined) throw new Failure(`${file} was not written: the game is too long for a record.`);
  await writeWhole(file, text);
}
