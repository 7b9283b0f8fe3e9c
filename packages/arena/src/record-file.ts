import { type GameRecord, MAX_RECORD_BYTES, parseRecord, recordText } from '@parlor/core';
import { Failure, readText, writeWhole } from '@parlor/platform';

export async function loadRecord(file: string): Promise<GameRecord> {
  const record = parseRecord(await readText(file, MAX_RECORD_BYTES));
  if (!record.ok) throw new Failure(`${file}: ${record.reason}`);
  return record.value;
}

export const saveRecord = (file: string, record: GameRecord): Promise<void> =>
  writeWhole(file, recordText(record));
