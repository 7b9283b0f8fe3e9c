import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { TableStore } from '@parlor/ai';
import { accept, GAME_IDS, pick, Purpose, range, Stream } from '@parlor/core';
import { household, PASSWORD, playedRecord, storeGame } from '@parlor/persistence/testing';
import { inlinePool } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ReviewPage } from './coach/review-page.tsx';
import { RecordPage } from './history/record-page.tsx';
import { Home } from './screens/home.tsx';
import { Stage } from './stage/index.ts';
import { choose, HOME } from './testing/home.ts';
import { openApp, openTable } from './testing/index.tsx';

/** For a longer search: `KEY_SEEDS=20 npx vitest run random-keys`. */
const SEEDS = range(Number(process.env.KEY_SEEDS ?? 1));
const KEYS_A_SCREEN = 200;
const often = (times, ...keys) => range(times).flatMap(() => keys);
/** With no slash, dot or tilde, a typed file name stays in the working folder. */
const KEYS = [
  ...often(16, 'enter'),
  ...often(4, 'up', 'down', 'left', 'right'),
  ...often(3, 'escape', 'tab', 'backspace', ' '),
  ...['shift+tab', 'home', 'end', 'pageup', 'pagedown'],
  ...'abcdefghijklmnopqrstuvwxyz0123456789?+-H波',
];
const WINDOWS = [...often(3, [80, 24]), [120, 40], [81, 45], [160, 24], [20, 3]];
/** Small enough to be solved, and reviewed, in a moment. */
const QUICK = {
  risk: [],
  farkle: ['target=1000'],
  yatzy: ['order=forced'],
  mia: ['points=2'],
  mancala: ['stones=1'],
};
/** For the table of two people, which is played at a pace, so that keys also meet the animations. */
const VARIED = {
  risk: ['wilds=2'],
  farkle: ['target=1000', 'combos=all'],
  yatzy: ['order=forced'],
  mia: ['points=1'],
  mancala: ['stones=1', 'mode=arcade'],
};
const RECORDS = ['mia', 'farkle', 'mancala'].map((game) => playedRecord(game, 1, QUICK[game]));

// Each screen is painted after each key. Ink's drawing of those rows would take ten times as long.
vi.spyOn(Stage.prototype, 'repaint').mockReturnValue();

/** Lets keys through between its tasks, as threads do. */
const pool = { ...inlinePool, run: (task, input) => nextTurn().then(() => task.run(input)) };
const stalledPool = { ...inlinePool, run: () => new Promise(() => undefined) };
const cache = mkdtempSync(join(tmpdir(), 'parlor-'));
afterAll(() => rmSync(cache, { recursive: true }));
/** Shared, so that each table is computed once. */
const solved = new TableStore({ folder: cache, pool });
const wishesFor = (seed, tables = solved) => ({
  seed,
  depth: seed % 2 ? 1 : 24,
  services: { pool, botThread: pool, tables },
});

/** `stayBy` gives the key that keeps to the screen under test, when that is about to be left. */
async function pressAtRandom(app, seed, { keys = KEYS, stayBy = () => undefined } = {}) {
  const title = expect.getState().currentTestName;
  const random = new Stream(
    seed,
    Purpose.decision,
    [...title].reduce((sum, letter) => sum + letter.codePointAt(0), 0),
  );
  for (const count of range(KEYS_A_SCREEN)) {
    if (count % 40 === 20) {
      const [width, height] = pick(WINDOWS, random);
      app.stage.resize({ width, height });
    }
    await app.press(stayBy(app.text()) || pick(keys, random));
  }
}

describe.each(SEEDS)('random keys and resizes, seed %i, break nothing', (seed) => {
  const items = ['Risk', 'Farkle', 'Yatzy', 'Mia', 'Mancala', 'Continue', 'Tournament', 'Simulation'];
  const ownItems = ['Leaderboard', 'History', 'People', 'Profile', 'Admin'];
  test.each([...items, ...ownItems, 'Log in', 'Sign up'])('under %s', async (item) => {
    const home = scratchFolder();
    const before = process.cwd();
    process.chdir(home);
    onTestFinished(() => process.chdir(before));
    const { database, bo, cy } = await household(home);
    for (const record of RECORDS) {
      storeGame(database, record, [bo, cy]);
      storeGame(database, record, [], 1);
    }
    // A form may ask for a table that takes minutes.
    const tables = new TableStore({ folder: home, pool: stalledPool });
    const app = await openApp(<Home />, { ...wishesFor(seed, tables), home, database: accept(database) });
    if (ownItems.includes(item)) {
      await choose(app, 'Log in');
      await app.press('up', 'up', 'up', 'enter');
      await app.until('type your password');
      await app.press(PASSWORD, 'enter');
      await app.until('Since your last login');
      await app.press('escape');
    }
    await choose(app, item);
    await pressAtRandom(app, seed, { stayBy: (screen) => screen.includes(HOME) && 'enter' });
  });

  describe.each(GAME_IDS)('in %s', (game) => {
    test.each([
      ['against a bot', { players: ['you', 'random'], set: QUICK[game] }],
      ['with two people', { players: ['you', 'you'], set: VARIED[game], preferences: { pace: 'fast' } }],
    ])('at the table %s', async (_, wishes) => {
      const app = await openTable(game, { ...wishesFor(seed), ...wishes });
      await pressAtRandom(app, seed, {
        keys: [...KEYS, '/'],
        stayBy: (screen) => screen.includes('Leave the table?') && 'escape',
      });
    });

    test.each([
      ['replay', RecordPage],
      ['review', ReviewPage],
    ])('in the %s', async (_, Page) => {
      const played = playedRecord(game, seed + 1, QUICK[game]);
      // Every other record is of a game that was left.
      const record = seed % 2 ? { ...played, steps: played.steps.slice(0, seed - 1), outcome: null } : played;
      const app = await openApp(<Page record={record} />, wishesFor(seed));
      await app.until(/Step 0|Costliest/);
      await pressAtRandom(app, seed);
    });
  });
});
