import { ALL_GAMES, GAMES } from '@parlor/arena/testing';
import { accept, refuse, replay } from '@parlor/core';
import {
  countUnfinished,
  finishedGames,
  finishedRecord,
  latestResult,
  resumeGame,
} from '@parlor/persistence';
import { scratchDatabase } from '@parlor/persistence/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { openApp, openTable } from '../testing/index.tsx';
import { ResumedTablePage } from './table-page.tsx';

const ASKED = /Enter sow|rematch/;
const KALAH = { players: ['you', 'random'], set: ['mode=kalah'] };

async function sow(app, moves: number) {
  for (let move = 0; move < moves && !(await app.until(ASKED)).includes('rematch'); move++)
    await app.press('right', 'enter');
  return app.until(ASKED);
}

async function resumed(home: string, options = {}) {
  const database = await scratchDatabase(home);
  const saved = resumeGame(database, ALL_GAMES, 1);
  return openApp(<ResumedTablePage game={GAMES[saved.record.game]} resumed={saved} />, {
    ...options,
    home,
    database: accept(database),
  });
}

test('a game that was left goes on from the same screen, log and panels included, to the same end', async () => {
  const options = { players: ['you', 'random'], set: ['mode=arcade'], width: 120, height: 40 };
  const unbroken = await openTable('mancala', options);
  await sow(unbroken, Infinity);

  const home = scratchFolder();
  const first = await openTable('mancala', { ...options, home });
  const left = await sow(first, 2);
  first.close();
  const second = await resumed(home, options);
  expect(await second.until(ASKED)).toBe(left);
  await sow(second, Infinity);
  expect(finishedRecord(second.database, ALL_GAMES, 1)).toEqual(
    finishedRecord(unbroken.database, ALL_GAMES, 1),
  );
});

test('a hidden Mia roll is the same after a resume, and covered again among several people', async () => {
  const home = scratchFolder();
  const first = await openTable('mia', { players: ['you', 'you'], home });
  while (!(await first.until(/Enter (roll|uncover|announce)|l look/)).includes('your roll'))
    await first.press(first.text().includes('l look') ? 'l' : 'enter');
  const [roll] = /your roll: \w+/.exec(first.text());
  first.close();
  const second = await resumed(home);
  expect(await second.until('Enter uncover')).not.toContain('your roll');
  await second.press('enter');
  await second.until(roll);
});

test("undo goes back past the bot's answer to the last decision, also after a resume, and unranks the game", async () => {
  const home = scratchFolder();
  const first = await openTable('mancala', { ...KALAH, home });
  const screens = [await sow(first, 1), await sow(first, 1), await sow(first, 1)];
  await first.press('u');
  expect(await first.until(ASKED)).toBe(screens[1]);
  first.close();
  const second = await resumed(home);
  await second.until(ASKED);
  await second.press('u');
  expect(await second.until(ASKED)).toBe(screens[0]);
  await sow(second, Infinity);
  expect(finishedGames(second.database, 0, 1)).toMatchObject([{ unranked: 'assisted' }]);
  expect(replay(GAMES.mancala, finishedRecord(second.database, ALL_GAMES, 1)).ok).toBe(true);
});

test('two people have no undo', async () => {
  const app = await openTable('mancala', { ...KALAH, players: ['you', 'you'] });
  const screen = await sow(app, 2);
  await app.press('u');
  expect(app.text()).toBe(screen);
});

test('the window that has fallen behind is told, and stores nothing', async () => {
  const home = scratchFolder();
  const ahead = await openTable('mancala', { ...KALAH, home });
  await sow(ahead, 1);
  const behind = await resumed(home);
  await behind.until(ASKED);
  await sow(ahead, 1);
  const { steps } = resumeGame(ahead.database, ALL_GAMES, 1).record;
  await behind.press('left', 'enter');
  await behind.until('This game has been changed in another window.');
  await behind.press('enter');
  expect(behind.hasLeft()).toBe(true);
  expect(resumeGame(ahead.database, ALL_GAMES, 1).record.steps).toEqual(steps);
});

test('when saving fails it says so once, and play goes on to the end', async () => {
  const app = await openTable('mancala', KALAH);
  await sow(app, 1);
  app.database.script('PRAGMA query_only = ON');
  await app.press('right', 'enter');
  await app.until('You can play on. It is saved as soon as it can be.');
  await app.press('enter');
  expect(await sow(app, Infinity)).toContain('rematch');
  expect([countUnfinished(app.database, ALL_GAMES), latestResult(app.database)]).toEqual([1, 0]);
});

test('a mark shows while the game is not saved, and the next move catches up', async () => {
  const home = scratchFolder();
  const app = await openTable('mancala', { ...KALAH, home });
  await sow(app, 1);
  app.database.script('PRAGMA query_only = ON');
  await app.press('right', 'enter');
  await app.until('Not saved');
  await app.press('enter');
  expect(await app.until(ASKED)).toMatch(/\n not saved /);
  app.database.script('PRAGMA query_only = OFF');
  const screen = await sow(app, 1);
  expect(screen).not.toContain('not saved');
  expect(await (await resumed(home)).until(ASKED)).toBe(screen);
});

test('a guest plays without a database', async () => {
  const app = await openTable('mancala', { ...KALAH, database: refuse('parlor.db is damaged.') });
  await app.until('parlor.db is damaged.');
  await app.press('enter');
  expect(await sow(app, Infinity)).toContain('rematch');
});

test('a game of bots alone is not stored, but can be stepped through', async () => {
  const app = await openTable('mancala', { ...KALAH, players: ['random', 'greedy'] });
  await app.until('rematch');
  expect([countUnfinished(app.database, ALL_GAMES), latestResult(app.database)]).toEqual([0, 0]);
  await app.press('s');
  await app.until(/Step 0 of \d+/);
});
