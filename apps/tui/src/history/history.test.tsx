import { join } from 'node:path';
import { replayFile } from '@parlor/arena';
import { GAME_NAMES, GAMES } from '@parlor/arena/testing';
import { Match, playOut, range, recordOf, replay } from '@parlor/core';
import { anyBots, setupFor } from '@parlor/core/testing';
import { playedRecord, scratchDatabase, storeGame } from '@parlor/persistence/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { ReplayCursor } from '@parlor/table/client';
import { expect, test } from 'vitest';
import { openApp } from '../testing/index.tsx';
import { ContinuePage } from './continue-page.tsx';
import { HistoryPage } from './history-page.tsx';
import { ReplayPage } from './replay-page.tsx';

const [HOME_KEY, END_KEY] = ['\x1b[H', '\x1b[F'];

test.each(GAME_NAMES)(
  'a record of %s is stepped through, and a step looks the same from either side',
  async (game) => {
    const record = playedRecord(game);
    const last = record.steps.length;
    const app = await openApp(<ReplayPage game={GAMES[record.game]} record={record} />);
    await app.until(`Step 0 of ${last}`);
    await app.press(END_KEY, 'right');
    await app.until(`Step ${last} of ${last}`);
    await app.press('5', 'left');
    const before = await app.until(`Step ${Math.round(last / 2) - 1} of`);
    await app.press('right');
    expect(app.text()).not.toBe(before);
    await app.press('left');
    expect(app.text()).toBe(before);
    await app.press(HOME_KEY, 'left');
    await app.until('Step 0 of');
    await app.press('9', ' ');
    await app.until(`Step ${last} of`);
    await app.press('escape');
    expect(app.hasLeft()).toBe(true);
  },
);

test('the cursor gives the right view anywhere in a record longer than it holds', () => {
  const match = new Match(GAMES.risk, setupFor(GAMES.risk, { seats: 6, maxTurns: 600 }));
  playOut(match, anyBots(match));
  const record = recordOf(match);
  const last = record.steps.length;
  expect(last).toBeGreaterThan(7000);
  const views = [];
  replay(GAMES[record.game], record, (again) => {
    views.push(again.view('host'));
    again.listen(() => views.push(again.view('host')));
  });
  const cursor = new ReplayCursor(GAMES.risk, GAMES.risk.commentary, record);
  for (const step of [0, 1, 2000, 2001, last, last - 2000, last - 2001, 4001, 4000, 3]) {
    expect(cursor.momentAt(step).view).toEqual(views[step]);
    if (step > 0) expect(cursor.stepInto(step).before).toEqual(views[step - 1]);
  }
});

test('a game on the Yahtzee sheet is listed as Yahtzee, finished or not', async () => {
  const home = scratchFolder();
  const database = await scratchDatabase(home);
  const record = playedRecord('yatzy', 1, ['sheet=yahtzee']);
  storeGame(database, record);
  storeGame(database, record, [], 3);
  for (const page of [<HistoryPage />, <ContinuePage />]) {
    const app = await openApp(page, { home });
    expect(await app.until('Yahtzee')).not.toContain('Yatzy');
  }
});

test('the history scrolls through more games than fit, opens one and exports it without overwriting', async () => {
  const home = scratchFolder();
  const database = await scratchDatabase(home);
  const records = range(60).map((index) => playedRecord(index === 0 ? 'mia' : 'mancala', index + 1));
  for (const record of records) storeGame(database, record);
  const app = await openApp(<HistoryPage />, { home });
  expect(await app.until('1 of 60')).not.toContain('Mia');
  expect(app.text()).toMatch(/Final points: .+ \(\d+\), .+ \(\d+\)\./);
  await app.press(END_KEY);
  expect(await app.until('60 of 60')).toContain('Mia');
  await app.press('enter');
  await app.until(`Step 0 of ${records[0].steps.length}`);
  await app.press('escape');

  const file = join(home, 'our game.json');
  const exportIt = () => app.press('e', ...Array('mia-1.json'.length).fill('backspace'), file, 'enter');
  await exportIt();
  await app.until('Exported to');
  expect((await replayFile(file)).record).toEqual(records[0]);
  await exportIt();
  await app.until(/already/);
});

test('stored games of a game that is not at hand keep no other from being listed', async () => {
  const home = scratchFolder();
  const database = await scratchDatabase(home);
  const record = playedRecord('mancala');
  for (const stored of [record, { ...record, game: 'halma' }]) {
    storeGame(database, stored);
    storeGame(database, stored, [], 3);
  }
  const history = await openApp(<HistoryPage />, { home });
  expect(await history.until('Mancala')).toContain('is not in your games folder');
  await history.press('down', 'enter');
  await history.until('Step 0 of');
  const saved = await openApp(<ContinuePage />, { home });
  expect(await saved.until('Mancala')).not.toContain('halma');
});
