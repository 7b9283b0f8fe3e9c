import { copyFileSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { SolverCache } from '@parlor/ai';
import { accept } from '@parlor/core';
import { DATABASE_FILE } from '@parlor/persistence';
import { household, jpegPhoto, PASSWORD, playedRecord, storeGame } from '@parlor/persistence/testing';
import { inlinePool, userFolders } from '@parlor/platform';
import { RUN_FOLDER, scratchFolder } from '@parlor/platform/testing';
import { scratchReviewer } from '@parlor/table/testing';
import { onTestFinished } from 'vitest';
import { ProgressPage } from '../people/progress-page.tsx';
import { Home } from '../screens/home.tsx';
import { choose } from './home.ts';
import { openApp } from './index.tsx';

/** Ends each name in the tests that tour the screens: BEL, CSI, OSC, C1, bidi, CR and a bare ESC, after a mark. */
export const STEERING = '§\x07\x1b[5m\x1b]0;\x9b2J\u202e\u2066\r\x1bc';

/** Settings that are solved, and reviewed, in a moment. */
export const QUICK = {
  risk: [],
  farkle: ['target=1000'],
  yatzy: ['order=forced'],
  mia: ['points=2'],
  mancala: ['stones=1'],
};

/** Lets keys through between its tasks, as threads do. */
const pool = { ...inlinePool, run: (task, input) => nextTurn().then(() => task.run(input)) };
const cache = mkdtempSync(join(RUN_FOLDER, 'world-'));

/** Their tables are shared, so that each is computed once. */
export const solvingServices = { pool, botThread: pool, tables: new SolverCache({ folder: cache, pool }) };

/** Its tasks fail when the test is over, or their builds would report progress for ever. */
function stalledPool() {
  const stalled = [];
  onTestFinished(() => stalled.forEach((fail) => fail(new Error('The test is over.'))));
  return { ...inlinePool, run: () => new Promise((_, fail) => stalled.push(fail)) };
}

/** Their tables never come: a form may ask for one that takes minutes. */
export const stalledServices = () => ({
  ...solvingServices,
  tables: new SolverCache({ folder: scratchFolder(), pool: stalledPool() }),
});

export function steeringRecord(game, seed) {
  const record = playedRecord(game, seed, QUICK[game]);
  return { ...record, seats: record.seats.map((seat, index) => ({ ...seat, name: `${index}${STEERING}` })) };
}

function addFiles(home: string) {
  // Windows allows no control character in a file's name.
  const name = process.platform === 'win32' ? '§\u202e' : STEERING;
  const { maps } = userFolders(home);
  mkdirSync(maps, { recursive: true });
  writeFileSync(join(maps, `${name}.map`), `[Continents]\n${STEERING}=1\n[Territories]\nA,1,1,${STEERING},B`);
  writeFileSync(join(home, `${name}.jpg`), jpegPhoto());
}

async function makeHousehold() {
  const { database, bo, cy } = await household();
  for (const game of ['mia', 'farkle', 'mancala']) {
    const record = steeringRecord(game, 1);
    storeGame(database, record, [bo, cy]);
    storeGame(database, record, [], 1);
  }
  // No form would take these names.
  database.run('UPDATE profiles SET first_name = ?, last_name = ?', [STEERING, STEERING]);
  database.run("UPDATE profiles SET username = username || ? WHERE username = 'Cy'", [STEERING]);
  const file = join(cache, 'household.db');
  database.run('VACUUM INTO ?', [file]);
  return file;
}

/** Copied for each visit, since passwords make it slow to build. */
let original;

/** The home screen of a household with games behind it. Typed file names land in its folder. */
export async function openHousehold(options, { loggedIn = false } = {}) {
  const home = scratchFolder();
  const before = process.cwd();
  process.chdir(home);
  onTestFinished(() => process.chdir(before));
  addFiles(home);
  copyFileSync(await (original ??= makeHousehold()), join(home, DATABASE_FILE));
  const app = await openApp(<Home />, {
    ...options,
    home,
    services: stalledServices(),
    preferences: { images: home, ...options.preferences },
  });
  if (!loggedIn) return app;
  await choose(app, 'Log in');
  await app.press('up', 'up', 'up', 'enter');
  await app.until('type your password');
  await app.press(PASSWORD, 'enter');
  await app.until('Since your last login');
  return app;
}

/** The progress of a profile that has played Mia, and a game whose file is gone. */
export async function openProgress(options) {
  const { database, bo } = await household();
  storeGame(database, { ...steeringRecord('mia', 1), game: STEERING }, [bo]);
  for (const seed of [1, 2, 3, 4]) storeGame(database, steeringRecord('mia', seed), [bo]);
  await scratchReviewer(database).catchUp();
  return openApp(<ProgressPage who={bo} />, { ...options, database: accept(database) });
}
