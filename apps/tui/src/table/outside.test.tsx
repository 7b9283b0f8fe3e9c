import { lineUp } from '@parlor/arena';
import { AMPLE_MS, testBot } from '@parlor/arena/outside/testing';
import { GAMES } from '@parlor/arena/testing';
import { expect, test } from 'vitest';
import { openApp } from '../testing/index.tsx';
import { TablePage } from './table-page.tsx';

function tableWith(bot, opponent, options) {
  const plan = {
    game: GAMES.yatzy,
    settings: GAMES.yatzy.settings.defaults,
    maxTurns: null,
    players: lineUp(GAMES.yatzy, [{ player: opponent }, { player: bot.name }], {
      people: true,
      outside: [bot],
    }),
    outside: { bots: [bot] },
    timeMs: AMPLE_MS,
  };
  return openApp(<TablePage plan={plan} seed={1} />, options);
}

test("a bot's fault is told with the result, and in a narrow replay its lines wait for a key", async () => {
  const app = await tableWith(testBot('rubbish'), 'greedy');
  await app.until('guest forfeited. It printed "thinking');
  await app.press('s');
  for (let step = 0; step < 20 && !app.text().includes("i bot's fault"); step++) await app.press('right');
  expect(app.text()).toMatch(/Total +\d+ +\d+\n.*i bot's fault/);
  await app.press('i');
  expect(app.text()).toMatch(
    /guest id \d+[^]*Fault[^]*Reply[^]*thinking[^]*Standard error[^]*asked \d+[^]*View[^]*turn 2/,
  );
  await app.press('i');
  expect(app.text()).not.toContain('Standard error');
});

test("in a wide window the board makes room for the bot's lines", async () => {
  const app = await tableWith(testBot('rubbish'), 'greedy', { width: 120, height: 40 });
  await app.until('r rematch');
  await app.press('s');
  for (let step = 0; step < 20 && !app.text().includes('Fault'); step++) await app.press('right');
  expect(app.text()).toMatch(/Fault[^]*Small straight[^]*Total/);
});

test('a game with a bot is not saved, and leaving it ends the bot', async () => {
  const bot = testBot();
  const app = await tableWith(bot, 'you');
  await expect.poll(() => bot.heard().flat().length, { timeout: AMPLE_MS }).toBeGreaterThan(0);
  await app.press('escape');
  await app.until('It is not saved');
  app.close();
  await bot.expectNoneLeft();
});
