import {
  type GameId,
  type GameRecord,
  type Match,
  MAX_RECORD_BYTES,
  parseRecord,
  recordText,
  replay,
  type TypesOf,
} from '@parlor/core';
import { Failure, readText, writeWhole } from '@parlor/platform';

export async function loadRecord(file: string): Promise<GameRecord> {
  const record = parseRecord(await readText(file, MAX_RECORD_BYTES));
  if (!record.ok) throw new Failure(`${file}: ${record.reason}`);
  return record.value;
}

/** A record whose steps are legal and give its outcome, with the match that they make. */
export async function replayFile(
  file: string,
): Promise<{ record: GameRecord; match: Match<TypesOf[GameId]> }> {
  const record = await loadRecord(file);
  const match = replay(record);
  if (!match.ok) throw new Failure(`${file}: ${match.reason}`);
  return { record, match: match.value };
}

export const saveRecord = (file: string, record: GameRecord): Promise<void> =>
  writeWhole(file, recordText(record));
