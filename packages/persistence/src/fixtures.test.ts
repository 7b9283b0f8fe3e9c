import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readRecord, replay } from '@parlor/core';
import { ALL_GAMES, GAMES } from '@parlor/core/testing/games';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { DATABASE_FILE, finishedRecord, identify, resumeGame } from './index.ts';
import { contentsOf, FIXTURE_PASSWORD } from './testing/contents.ts';
import { addSteps, scratchDatabase } from './testing/index.ts';

const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));

// If this fails, users' files would no longer open: mend the code, never the fixture.
test.each(readdirSync(FIXTURES))('the database and records of version %s open whole', async (version) => {
  const read = (name: string) => readFileSync(join(FIXTURES, version, name), 'utf8');
  const folder = scratchFolder();
  copyFileSync(join(FIXTURES, version, DATABASE_FILE), join(folder, DATABASE_FILE));
  const database = await scratchDatabase(folder);
  const contents = JSON.parse(read('contents.json'));
  expect(await contentsOf(database)).toMatchObject(contents);

  const admin = await identify(database, 'admin', FIXTURE_PASSWORD);
  const recordOf = (game: string) => readRecord(GAMES[game], JSON.parse(read(`${game}.json`))).value;
  for (const { number, game } of contents.finished) {
    expect(replay(GAMES[game], recordOf(game)).ok).toBe(true);
    expect(finishedRecord(database, ALL_GAMES, number)).toEqual(recordOf(game));
  }
  expect(contents.unfinished.length).toBeGreaterThanOrEqual(5);
  for (const [index, { id, game, steps }] of contents.unfinished.entries()) {
    addSteps(resumeGame(database, ALL_GAMES, id, [admin]).saved, recordOf(game), steps);
    expect(finishedRecord(database, ALL_GAMES, contents.finished.length + index + 1)).toEqual(recordOf(game));
  }
});
