import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_GAMES } from '@parlor/core/testing/games';
import { Failure } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import * as z from 'zod';
import {
  DATABASE_FILE,
  latestResult,
  limitedProfiles,
  loadPreferences,
  openDatabase,
  resumeGame,
  savePreference,
} from './index.ts';
import { MIGRATIONS } from './migrations.ts';
import { addSteps, household, playedRecord, scratchDatabase, storeGame } from './testing/index.ts';

async function expectRefusal(folder, message) {
  const before = readFileSync(join(folder, DATABASE_FILE));
  const error = await openDatabase(folder).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Failure);
  expect(error.message).toMatch(message);
  expect(readFileSync(join(folder, DATABASE_FILE)).equals(before)).toBe(true);
}

test('makes itself and its folder on first use, and keeps what it is given', async () => {
  const folder = join(scratchFolder(), 'new', 'home?');
  const first = await openDatabase(folder);
  savePreference(first, 'pace', 'slow');
  savePreference(first, 'pace', { beat: false });
  first.close();
  const second = await scratchDatabase(folder);
  expect(loadPreferences(second)).toEqual({ pace: { beat: false } });
  expect(second.row(z.unknown(), 'SELECT * FROM pragma_journal_mode, pragma_user_version')).toEqual({
    journal_mode: 'wal',
    user_version: MIGRATIONS.length,
  });
});

test('refuses a file that is no database', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, DATABASE_FILE), 'A letter to the editor. '.repeat(100));
  await expectRefusal(folder, /is damaged, and was left as it is/);
});

test('refuses a database that was cut short', async () => {
  const { database } = await household();
  database.script('PRAGMA wal_checkpoint(TRUNCATE)');
  const folder = scratchFolder();
  writeFileSync(join(folder, DATABASE_FILE), readFileSync(database.file).subarray(0, 5000));
  await expectRefusal(folder, /is damaged/);
});

test('refuses the database of a newer Parlor, and that of another program', async () => {
  const [newer, foreign] = [scratchFolder(), scratchFolder()];
  (await scratchDatabase(newer)).script(
    `PRAGMA user_version = ${MIGRATIONS.length + 1}; PRAGMA wal_checkpoint(TRUNCATE)`,
  );
  await expectRefusal(newer, /made by a newer Parlor/);
  new DatabaseSync(join(foreign, DATABASE_FILE)).exec('CREATE TABLE recipes (name)');
  await expectRefusal(foreign, /belongs to another program/);
});

test('says so when the file cannot be opened or written', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, DATABASE_FILE));
  await expect(openDatabase(folder)).rejects.toThrow(/cannot be written\. Allow writing/);
  const database = await scratchDatabase();
  database.script('PRAGMA query_only = ON');
  expect(() => savePreference(database, 'pace', 'slow')).toThrow(/cannot be written\. Allow writing/);
});

test('a row that no Parlor wrote is damage, not a crash', async () => {
  const { database } = await household();
  database.script("INSERT INTO preferences VALUES ('pace', '{')");
  expect(() => loadPreferences(database)).toThrow(/is damaged/);
  expect(limitedProfiles(database)).toHaveLength(3);
});

test('a full disk loses nothing that was stored, and the game can go on once there is room', async () => {
  const database = await scratchDatabase();
  const record = playedRecord('risk');
  const saved = storeGame(database, record, [], 3);
  database.script('PRAGMA max_page_count = 1');
  expect(() => addSteps(saved, record, 3)).toThrow(/the disk is full/);
  const stored = resumeGame(database, ALL_GAMES, saved.id).record.steps;
  expect(stored.length).toBeGreaterThanOrEqual(3);
  expect(stored).toEqual(record.steps.slice(0, stored.length));
  database.script('PRAGMA max_page_count = 100000');
  addSteps(saved, record, stored.length);
  expect(latestResult(database)).toBe(1);
});
