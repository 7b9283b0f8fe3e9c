import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { winnerOf } from '@parlor/core';
import { DATABASE_FILE, imageOf } from '@parlor/persistence';
import {
  household,
  PASSWORD,
  playedRecord,
  pngPhoto,
  scratchDatabase,
  storeGame,
} from '@parlor/persistence/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlor, parlorJson, refusal } from '../testing/index.ts';

const withPassword = (home: string, more = {}) => ({ home, env: { PARLOR_PASSWORD: PASSWORD, ...more } });

test('users sign up, are approved and are removed', async () => {
  const home = scratchFolder();
  const photo = join(home, 'bo.png');
  writeFileSync(photo, pngPhoto());
  const admin = withPassword(home);
  expect(refusal(1, ['users', 'add', 'Ada'], { home })).toContain('An administrator needs a password.');
  expect(parlorJson(['users', 'add', 'Ada'], admin)).toEqual({
    username: 'Ada',
    role: 'administrator',
    approved: true,
  });
  expect(parlorJson(['users', 'add', 'Bø', '--last-name', 'Ås', '--image', photo], { home }).approved).toBe(
    false,
  );
  expect(imageOf(await scratchDatabase(home), 'Bø')).toBeDefined();
  expect(parlorJson(['users', 'list'], { home })).toEqual([{ username: 'Ada', winPercentage: null }]);
  expect(parlorJson(['users', 'approve', 'BØ', '--as', 'ada'], admin).approved).toBe(true);
  expect(parlorJson(['users', '--as', 'ada', 'add', 'Cy'], admin).approved).toBe(true);
  expect(parlorJson(['users', 'list', '--as', 'ada'], admin)).toMatchObject([
    { username: 'Ada', role: 'administrator', hasPassword: true, logins: 0, lastLogin: null },
    { username: 'Bø', lastName: 'Ås', approved: true },
    { username: 'Cy', hasPassword: false },
  ]);
  expect(parlor(['users', 'remove', 'Cy', '--as', 'Ada'], admin).stdout).toBe('Cy has been removed.\n');
  expect(parlorJson(['users', 'list', '--as', 'Bø'], { home })).toEqual([
    { username: 'Ada', winPercentage: null },
    { username: 'Bø', winPercentage: null },
  ]);
});

test('the rights are those of the app, and a password is no argument', async () => {
  const home = scratchFolder();
  await household(home);
  const remove = (code: number, args: string[], options = { home }) =>
    refusal(code, ['users', 'remove', ...args], options);
  expect(remove(2, ['Cy'])).toContain('--as USERNAME');
  expect(remove(1, ['Cy', '--as', 'Bo'])).toContain('Only an administrator');
  expect(remove(1, ['Cy', '--as', 'Ada'])).toContain('Set PARLOR_PASSWORD');
  expect(remove(1, ['Cy', '--as', 'Ada'], withPassword(home, { PARLOR_PASSWORD: 'no' }))).toContain(
    'not the password',
  );
  expect(remove(2, ['Cy', '--as', 'Ada', '--password', PASSWORD])).toContain('unknown option');
  expect(remove(2, ['Cy', '--as', 'Adda'])).toContain('Did you mean "Ada"?');
  expect(remove(1, ['Ada', '--as', 'Ada'], withPassword(home))).toContain('last administrator');
  expect(refusal(1, ['users', 'add', 'Di', '--role', 'administrator'], withPassword(home))).toContain(
    'Only an administrator',
  );
});

test('the leaderboard is printed for one game or all', async () => {
  const home = scratchFolder();
  const { database, bo, cy } = await household(home);
  const record = playedRecord('mia');
  storeGame(database, record, winnerOf(record.outcome) === 0 ? [cy, bo] : [bo, cy]);
  expect(parlorJson(['leaderboard', '--game', 'MIA', '--by', 'wins'], { home })).toEqual([
    { rank: 1, username: 'Cy', games: 1, wins: 1, losses: 0, draws: 0, winPercentage: 100 },
    { rank: 2, username: 'Bo', games: 1, wins: 0, losses: 1, draws: 0, winPercentage: 0 },
  ]);
  expect(parlor(['leaderboard'], { home }).stdout).toMatch(/1 +Cy +100\.0 +1 +0 +0\n/);
  expect(parlorJson(['leaderboard', '--game', 'risk'], { home })).toEqual([]);
  expect(refusal(2, ['leaderboard', '--by', 'win'], { home })).toContain('Did you mean "wins"?');
  expect(parlorJson(['leaderboard', '--by', 'rating'], { home })).toMatchObject([
    { rank: 1, username: 'Cy', game: 'mia', wins: 1, provisional: true, ratedGames: 1 },
    { rank: 2, username: 'Bo' },
  ]);
  expect(parlor(['leaderboard', '--by', 'rating'], { home }).stdout).toMatch(
    /1 +Cy +mia +\d+\? +±\d+ +1\n[^]*Bots: /,
  );
});

test('an administrator turns approval off', async () => {
  const home = scratchFolder();
  await household(home);
  expect(refusal(1, ['users', 'approval', 'off', '--as', 'Bo'], { home })).toContain('Only an administrator');
  const env = { PARLOR_PASSWORD: PASSWORD };
  expect(parlorJson(['users', 'approval', 'OFF', '--as', 'Ada'], { home, env })).toEqual({ approval: 'off' });
  expect(parlorJson(['users', 'add', 'Di'], { home, env })).toEqual({
    username: 'Di',
    role: 'player',
    approved: true,
  });
});

test('a damaged database gets one line, and stays as it is', () => {
  const home = scratchFolder();
  const letter = 'Not a database. '.repeat(100);
  writeFileSync(join(home, DATABASE_FILE), letter);
  expect(refusal(1, ['leaderboard'], { home })).toContain('is damaged');
  expect(readFileSync(join(home, DATABASE_FILE), 'utf8')).toBe(letter);
});

test('progress reviews what waits, and prints it for its owner alone', async () => {
  const home = scratchFolder();
  const { database, bo } = await household(home);
  const records = [1, 2, 3].map((seed) => playedRecord('mia', seed));
  for (const record of records) storeGame(database, record, [bo]);
  const { username, games } = parlorJson(['progress', '--as', 'bo'], { home });
  expect([username, games.length]).toEqual(['Bo', 1]);
  expect(games[0]).toMatchObject({ game: 'mia', games: 3, reviewed: 3, history: [{ number: 1 }, {}, {}] });
  const highest = Math.max(...records.map(({ outcome }) => outcome.scores[0]));
  expect(parlor(['progress', '--as', 'bo'], { home }).stdout).toMatch(
    new RegExp(`Highest score +${highest} [^]*█`),
  );
  expect(refusal(1, ['progress', '--as', 'Ada'], { home })).toContain('has a password');
  expect(refusal(2, ['progress'], { home })).toContain('--as');
});
