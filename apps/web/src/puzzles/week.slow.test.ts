import { join } from 'node:path';
import { household, PASSWORD } from '@parlor/persistence/testing';
import { REPOSITORY, scratchFolder } from '@parlor/platform/testing';
import { liveWeek, startWeek, WEEK_TABLE } from '@parlor/table/testing/week';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { testServer } from '../../../server/src/testing/index.ts';
import { PHONE, testInBrowser, violations } from '../testing/browser.ts';
import { button, hurried, reachesStep } from '../testing/play.ts';

/** In this process, so that it has the test's clock. */
const serve = (home?: string) => testServer({ home, pages: join(REPOSITORY, 'dist/web') });

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const choice = (page: Page, game: string, name: string) =>
  page.getByRole('region', { name: game }).getByRole('link', { name });

async function shown(page: Page, wanted: string | RegExp) {
  await page.getByText(wanted).first().waitFor();
  return page.innerText('body');
}

async function sow(page: Page, hole: number) {
  const pit = button(page, `, hole ${hole}:`);
  if ((await pit.getAttribute('aria-pressed')) !== 'true') await pit.tap();
  await button(page, /^Sow th/).tap();
}

testInBrowser(
  'a week on a phone: games, a blunder that comes back, the daily five, the chart and the rating',
  async (open) => {
    startWeek();
    const home = scratchFolder();
    const { ada } = await household(home);
    const { url, database, create } = await serve(home);
    const page = await open(url, hurried(url, PHONE));
    await link(page, 'Log in').tap();
    await page.getByLabel('Username').fill('ada');
    await page.getByLabel('Password').fill(PASSWORD);
    await button(page, 'Log in').tap();
    await page.getByText('No ranked game yet').waitFor();
    async function openPuzzles() {
      await page.goto(url);
      await link(page, 'Puzzles').tap();
    }

    await liveWeek(
      {
        async startGame() {
          await page.goto(`${url}/${await create(WEEK_TABLE)}`);
          await button(page, 'as Ada').tap();
          await page.locator('main[data-asking=true]').waitFor();
        },
        async sow(hole, step) {
          await reachesStep(page, step);
          await page.locator('main[data-asking=true]').waitFor();
          await sow(page, hole);
        },
        leaveResult: () => page.locator('.standings').waitFor(),
        puzzles: () => openPuzzles().then(() => shown(page, 'Endless run')),
        async answerBlunder(hole) {
          await openPuzzles();
          await choice(page, 'Mancala', 'Your blunders').tap();
          await shown(page, 'Do better than on Mon 1 Mar');
          await sow(page, hole);
          if ((await shown(page, /That costs|Finish/)).includes('That costs'))
            await button(page, 'Show answer').tap();
          return shown(page, /It comes back|will not come back/);
        },
        async giveUpDailyFive() {
          await openPuzzles();
          await choice(page, 'Farkle', 'Daily five').tap();
          for (const count of [1, 2, 3, 4, 5]) {
            if (count > 1) await button(page, 'Next puzzle').tap();
            await page.getByText(`Daily five · ${count} of 5`).waitFor();
            await button(page, 'Give up').tap();
          }
          return shown(page, 'Today: 0 of 5');
        },
        progress: () => page.goto(`${url}/profile`).then(() => shown(page, 'Lower is better')),
        async ratings() {
          await page.goto(`${url}/leaderboard`);
          await button(page, 'By rating').tap();
          return shown(page, /±/);
        },
      },
      database,
      ada,
    );
  },
);

testInBrowser(
  "a guest's run is played under the chosen rules, and his level stays on the device",
  async (open) => {
    const { url } = await serve();
    const page = await open(url);
    await shown(page, 'Puzzles');
    await link(page, 'Puzzles').tap();
    await page.getByRole('region', { name: 'Farkle' }).getByRole('button', { name: 'Quick' }).tap();
    expect(await violations(page)).toEqual([]);
    await choice(page, 'Farkle', 'Endless run').tap();
    expect(await shown(page, 'Find the best move')).toMatch(/2,?000/);
    await button(page, 'Give up').tap();
    const level = (await shown(page, /Level 1\.5 → /)).match(/→ (1\.\d)/)?.[1];
    await page.reload();
    await shown(page, `Endless run · Level ${level}`);
  },
);
