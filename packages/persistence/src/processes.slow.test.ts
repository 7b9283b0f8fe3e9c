import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Purpose, range, Stream } from '@parlor/core';
import { ALL_GAMES, GAME_NAMES } from '@parlor/core/testing/games';
import { REPOSITORY, scratchFolder } from '@parlor/platform/testing';
import { beforeAll, expect, test } from 'vitest';
import * as z from 'zod';
import { bundle } from '../../../scripts/bundle.mjs';
import {
  countUnfinished,
  finishedRecord,
  latestResult,
  leaderboard,
  resumeGame,
  usingDatabase,
} from './index.ts';
import { household, playedRecord } from './testing/index.ts';

const WRITER = join(REPOSITORY, 'build', 'storage', 'writer.js');
const KILLS = 200;
const KILLS_A_DATABASE = 10;

beforeAll(() => bundle(dirname(WRITER), [fileURLToPath(new URL('testing/writer.ts', import.meta.url))]));

const startWriter = (...args: string[]) =>
  spawn(process.execPath, [WRITER, ...args], { stdio: ['pipe', 'pipe', 'inherit'] });

const expectIntact = (database) =>
  expect(database.rows(z.unknown(), 'PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);

/** Kills a writer after that many lines, by when it is at some later point. Gives the steps shown of each game. */
async function killWriter(folder: string, seed: number, lines: number) {
  const writer = startWriter('play', folder, String(seed));
  const ended = once(writer, 'close');
  const shown = new Map<number, number>();
  let heard = 0;
  for await (const line of createInterface(writer.stdout)) {
    const [id, steps] = line.split(' ').map(Number);
    if (id > 0) shown.set(id, steps);
    if (++heard === lines) writer.kill('SIGKILL');
  }
  expect(await ended).toEqual([null, 'SIGKILL']);
  return shown;
}

async function killAndCheck(folder: string, seed: number) {
  // The first on each database is killed while it makes the file.
  const lines = seed % KILLS_A_DATABASE === 0 ? 1 : 1 + new Stream(seed, Purpose.deal).below(300);
  const shown = await killWriter(folder, seed, lines);
  const { steps } = playedRecord(GAME_NAMES[seed % GAME_NAMES.length], seed);
  await usingDatabase(folder, (database) => {
    expectIntact(database);
    for (const [id, count] of shown) {
      const [result] = database.rows(z.any(), 'SELECT number FROM results WHERE game_id = ?', [id]);
      const stored = result
        ? finishedRecord(database, ALL_GAMES, result.number)
        : resumeGame(database, ALL_GAMES, id).record;
      expect(stored.steps.length).toBeGreaterThanOrEqual(count);
      expect(stored.steps).toEqual(steps.slice(0, stored.steps.length));
    }
  });
}

test(
  `killed at ${KILLS} moments, the database opens, is intact and holds every step shown`,
  { timeout: 900_000 },
  async () => {
    const lanes = range(2).map(async (lane) => {
      for (let first = lane * KILLS_A_DATABASE; first < KILLS; first += 2 * KILLS_A_DATABASE) {
        const folder = scratchFolder();
        for (let seed = first; seed < first + KILLS_A_DATABASE; seed++) await killAndCheck(folder, seed);
      }
    });
    await Promise.all(lanes);
  },
);

test('several first starts at once all get the database', async () => {
  const folder = scratchFolder();
  const shown = await Promise.all(range(4).map((seed) => killWriter(folder, seed, 3)));
  expect(shown.every((games) => games.size > 0)).toBe(true);
});

test('two processes that finish 1,000 games each at once lose none', async () => {
  const folder = scratchFolder();
  const { database } = await household(folder);
  const writers = range(2).map(() => startWriter('finish', folder, '1000'));
  await Promise.all(writers.map(({ stdout }) => once(stdout, 'data')));
  const endings = writers.map((writer) => once(writer, 'exit'));
  for (const { stdin } of writers) stdin.write('go');
  expect(await Promise.all(endings)).toEqual([
    [0, null],
    [0, null],
  ]);
  expectIntact(database);
  expect([latestResult(database), countUnfinished(database, ALL_GAMES)]).toEqual([2000, 0]);
  expect(leaderboard(database).map(({ games }) => games)).toEqual([2000, 2000]);
  const record = playedRecord('mancala');
  for (const number of range(2000))
    expect(finishedRecord(database, ALL_GAMES, number + 1).steps).toEqual(record.steps);
});
