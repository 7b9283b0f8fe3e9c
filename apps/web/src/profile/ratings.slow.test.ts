import { join } from 'node:path';
import { setApproval } from '@parlor/persistence';
import { household, storeRanking } from '@parlor/persistence/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { expect } from 'vitest';
import { PHONE, testInBrowser, violations } from '../testing/browser.ts';
import { button, hurried } from '../testing/play.ts';
import { serve } from '../testing/server.ts';

const { SCREENSHOTS } = process.env;

testInBrowser(
  'a newcomer is let in at once, gets a rating, follows a favourite and is offered a bot',
  async (open) => {
    const home = scratchFolder();
    const { database, ada, bo, cy } = await household(home);
    setApproval(database, ada, 'off-everywhere');
    for (let game = 0; game < 20; game++)
      storeRanking(database, 'yatzy', game % 2 ? [bo, 'medium'] : ['medium', bo]);
    storeRanking(database, 'yatzy', [cy, 'random']);
    const server = await serve({ home });
    const page = await open(`${server.url}/profile`, hurried(server.url, PHONE));
    async function inspect(state) {
      if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${state}.png`) });
      expect.soft(await violations(page), state).toEqual([]);
    }

    await button(page, 'New profile').tap();
    await page.getByLabel('Username').fill('Dorothea');
    await page.getByLabel('Password').fill('secret');
    await page.getByRole('switch', { name: 'Remember me' }).tap();
    await inspect('sign-up');
    await button(page, 'Sign up').tap();
    await page.getByText('No ranked game yet').waitFor();
    expect((await page.context().cookies())[0].expires).toBeGreaterThan(0);

    await page.goto(
      await server.newTable({ game: 'yatzy', players: ['you', 'greedy'], settings: { order: 'forced' } }),
    );
    for (const name of ['as Dorothea', 'Menu', 'Resign', 'Resign']) await button(page, name).tap();
    await page.getByText(/Your rating fell by \d+ to \d+\? ± \d+/).waitFor();
    await inspect('result');

    await page.goto(`${server.url}/leaderboard`);
    await page.getByRole('row', { name: 'Bo' }).getByLabel('Favourite').tap();
    await page.getByRole('button', { name: 'Favourite', pressed: true }).waitFor();
    await inspect('by-percentage');
    await page.getByText('By rating').tap();
    await page.getByRole('columnheader', { name: 'Rating' }).waitFor();
    await page.getByRole('rowheader', { name: 'Dorothea' }).waitFor();
    expect(await page.locator('tbody').innerText()).toMatch(
      /Bo[^]*1\d{3} ±\d+[^]*Cy[^]*13\d\d\?[^]*Dorothea/,
    );
    await inspect('by-rating');

    await page.goto(`${server.url}/profile`);
    await page.getByText('Bo won at Yatzy').first().waitFor();
    await page.getByRole('cell', { name: /\d\? ±/ }).waitFor();
    await inspect('rated-profile');

    await page.goto(`${server.url}/new/yatzy`);
    await button(page, 'Seat easy').tap();
    expect(await page.getByLabel('Player 2', { exact: true }).inputValue()).toBe('easy');
    await inspect('suggestion');
  },
);
