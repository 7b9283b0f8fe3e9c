import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_GAMES } from '@parlor/core/testing/games';
import { scratchFolder } from '@parlor/platform/testing';
import { afterEach, expect, test, vi } from 'vitest';
import {
  countUnfinished,
  DATABASE_FILE,
  editProfile,
  finishedRecord,
  gamesPlayedBy,
  identify,
  removeUser,
  unfinishedGames,
} from '../index.ts';
import { FIXTURE_PASSWORD } from '../testing/contents.ts';
import { household, named, PASSWORD, playedRecord, scratchDatabase, storeGame } from '../testing/index.ts';
import {
  countServedTables,
  deleteServedTable,
  expiredTables,
  identifyRemotely,
  LOGIN_LIFETIME_MS,
  MOST_DEVICES,
  MOST_SIGN_UPS_WAITING,
  servedResult,
  servedState,
  servedTablesOf,
  signUpRemotely,
  storeServedTable,
  storeToken,
  tokenHolder,
} from './index.ts';

const record = playedRecord('mancala');
const table = (code, more = {}) => ({ code, state: { code }, round: 1, gameId: null, profiles: [], ...more });

afterEach(() => vi.useRealTimers());

test('a database of schema 2 takes served tables, and Continue lists only its own games', async () => {
  const folder = scratchFolder();
  copyFileSync(new URL(`../fixtures/0.1.0/${DATABASE_FILE}`, import.meta.url), join(folder, DATABASE_FILE));
  const database = await scratchDatabase(folder);
  const admin = await identify(database, 'admin', FIXTURE_PASSWORD);
  const before = unfinishedGames(database, ALL_GAMES, 100);
  const { id } = storeGame(database, record, [admin], 3);
  storeServedTable(database, table('KMTR', { gameId: id, profiles: [admin.id] }));
  expect(servedState(database, 'KMTR')).toEqual({ code: 'KMTR' });
  expect(servedTablesOf(database, admin, 10)).toEqual(['KMTR']);
  expect(unfinishedGames(database, ALL_GAMES, 100)).toEqual(before);
  expect(countUnfinished(database, ALL_GAMES)).toBe(before.length);
  expect(gamesPlayedBy(database, admin, 5, 2).map(({ number, seat }) => [number, seat])).toEqual([
    [4, 0],
    [3, 0],
  ]);
});

test('a table in play outlives an idle one, and only its unfinished game goes with it', async () => {
  const database = await scratchDatabase();
  vi.useFakeTimers({ toFake: ['Date'], now: 0 });
  storeServedTable(database, table('WAIT'));
  storeServedTable(database, table('PLAY', { gameId: storeGame(database, record).id }));
  storeServedTable(database, table('PLAY', { round: 2, gameId: storeGame(database, record, [], 3).id }));
  expect([1, 2].map((round) => servedResult(database, 'PLAY', round))).toEqual([1, undefined]);
  const expiredAt = (now) => (vi.setSystemTime(now), expiredTables(database, { inPlay: 100, otherwise: 10 }));
  expect([10, 11, 101].map(expiredAt)).toEqual([[], ['WAIT'], ['PLAY', 'WAIT']]);
  deleteServedTable(database, 'PLAY');
  expect(countServedTables(database)).toBe(1);
  expect(countUnfinished(database, ALL_GAMES)).toBe(0);
  expect(finishedRecord(database, ALL_GAMES, 1)).toEqual(record);
});

test('a token stands for one thing, and ends with its age, a new password or its profile', async () => {
  const { database, ada, bo } = await household();
  storeServedTable(database, table('KMTR'));
  const holder = (hash, code = null) => tokenHolder(database, hash, code)?.username;
  for (let device = 0; device <= MOST_DEVICES; device++) storeToken(database, `login ${device}`, ada, null);
  storeToken(database, 'seat', ada, 'KMTR');
  storeToken(database, 'other', bo, null);
  expect([holder('login 0'), holder('login 1'), holder('login 1', 'KMTR')]).toEqual([
    undefined,
    'Ada',
    undefined,
  ]);
  expect([holder('seat'), holder('seat', 'KMTR')]).toEqual([undefined, 'Ada']);
  await editProfile(database, ada, named('Ada', 'another'));
  expect([holder('login 1'), holder('seat', 'KMTR'), holder('other')]).toEqual([undefined, undefined, 'Bo']);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + LOGIN_LIFETIME_MS });
  expect(holder('other')).toBeUndefined();
  vi.useRealTimers();
  removeUser(database, ada, 'Bo');
  expect(holder('other')).toBeUndefined();
});

test('a sign-up from the network is never the first, needs a password and waits', async () => {
  await expect(signUpRemotely(await scratchDatabase(), named('Eve', 'x'))).rejects.toThrow(/first profile/);
  const { database } = await household();
  await expect(signUpRemotely(database, named('Eve', ''))).rejects.toThrow(/needs a password/);
  await signUpRemotely(database, named('Eve', 'x'));
  expect(await identifyRemotely(database, 'Eve', 'x')).toBeUndefined();
  expect(await identifyRemotely(database, 'ADA', PASSWORD)).toMatchObject({ username: 'Ada' });
  for (let count = 1; count < MOST_SIGN_UPS_WAITING; count++) {
    database.run(
      `INSERT INTO profiles (username, username_key, first_name, last_name, role, approved, seen_result)
       VALUES (?, ?, '', '', 'player', 0, 0)`,
      [`p${count}`, `p${count}`],
    );
  }
  await expect(signUpRemotely(database, named('Fay', 'x'))).rejects.toThrow(/waiting for approval/);
});
