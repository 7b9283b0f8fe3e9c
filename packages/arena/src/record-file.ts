import {
  type GameId,
  type GameRecord,
  type Match,
  MAX_RECORD_BYTES,
  parseJson,
  readRecord,
  recordText,
  replay,
  type Result,
  type TypesOf,
} from '@parlor/core';
import { Failure, readText, writeWhole } from '@parlor/platform';
import { type Exchange, readExchanges } from './outside/exchange.ts';

interface ReplayedFile {
  readonly record: GameRecord;
  /** After the record's last step. */
  readonly match: Match<TypesOf[GameId]>;
  /** What was said with outside bots, if the file is their log. */
  readonly exchanges: readonly Exchange[];
}

function foundIn<Value>(file: string, result: Result<Value>): Value {
  if (!result.ok) throw new Failure(`${file}: ${result.reason}`);
  return result.value;
}

/** A function of its own, so that the text and its JSON are freed before the replay. */
async function readRecordFile(file: string): Promise<Omit<ReplayedFile, 'match'>> {
  const json = foundIn(file, parseJson(await readText(file, MAX_RECORD_BYTES)));
  return { record: foundIn(file, readRecord(json)), exchanges: foundIn(file, readExchanges(json)) };
}

/** Refuses a record whose steps are illegal, or don't give its outcome. */
export async function replayFile(file: string): Promise<ReplayedFile> {
  const { record, exchanges } = await readRecordFile(file);
  return { record, match: foundIn(file, replay(record)), exchanges };
}

export const saveRecord = (file: string, record: GameRecord): Promise<void> =>
  writeWhole(file, recordText(record));
