import { setTimeout as sleep } from 'node:timers/promises';
import { accept } from '@parlor/core';
import { household, PASSWORD } from '@parlor/persistence/testing';
import { liveWeek, startWeek, WEEK_TABLE } from '@parlor/table/testing/week';
import { expect, test } from 'vitest';
import { Home } from '../screens/home.tsx';
import { choose, HOME } from '../testing/home.ts';
import { openApp } from '../testing/index.tsx';
import { solvingServices } from '../testing/world.tsx';

test('a week in the terminal: games, a blunder that comes back, the daily five, the chart and the rating', async () => {
  startWeek();
  const { database, ada } = await household();
  const seats = WEEK_TABLE.players.map((player) => ({ player, name: '' }));
  const form = { seats, map: '', settings: WEEK_TABLE.settings, maxTurns: 'none' };
  const app = await openApp(<Home />, {
    database: accept(database),
    services: solvingServices,
    preferences: { 'setup.mancala': form, login: 'Ada' },
  });
  /** Waits for a screen, and gives it after going home from there. */
  async function shown(wanted: string | RegExp) {
    const text = await app.until(wanted);
    for (let depth = 0; !app.text().includes(HOME); depth++) {
      expect(depth).toBeLessThan(5);
      await app.press('escape');
    }
    return text;
  }
  await choose(app, 'Log in');
  await app.press('enter');
  await app.until('type your password');
  await app.press(PASSWORD, 'enter');
  await shown('Since your last login');

  await liveWeek(
    {
      async startGame() {
        await choose(app, 'Mancala');
        await app.until('New game');
        await app.press('enter');
        await app.until('Enter sow');
      },
      async sow(hole) {
        // The screen hears of a step just after it is stored.
        await sleep(20);
        await app.until('Enter sow');
        await app.press(String(hole), 'enter');
      },
      leaveResult: async () => void (await shown('rematch')),
      puzzles: () => app.press('z').then(() => shown('Endless run')),
      async answerBlunder(hole) {
        await app.press('z', 'enter');
        await app.until(/Your blunders · 1 of 1 +Do better than on Mon 1 Mar/);
        await app.press(String(hole), 'enter');
        if ((await app.until(/That costs|Enter finish/)).includes('That costs')) await app.press('h');
        return shown(/It comes back|will not come back/);
      },
      async giveUpDailyFive() {
        await app.press('z', 'home', 'enter');
        for (const count of [1, 2, 3, 4, 5]) {
          if (count > 1) await app.press('enter');
          await app.until(`Daily five · ${count} of 5`);
          await app.press('h');
          await app.until(/Level \d/);
        }
        return shown('Today: 0 of 5');
      },
      progress: () => app.press('r', 'p').then(() => shown('Personal bests')),
      ratings: () => app.press('b', 'tab', 'tab').then(() => shown('· by rating')),
    },
    database,
    ada,
  );
});
