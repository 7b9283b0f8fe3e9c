import { join } from 'node:path';
import { household, PASSWORD, playedRecord, storeGame } from '@parlor/persistence/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { expect } from 'vitest';
import { PHONE, testInBrowser, violations } from '../testing/browser.ts';
import { button, hurried, playToTheEnd } from '../testing/play.ts';
import { serve } from '../testing/server.ts';
import { move } from '../yatzy/testing/taps.ts';

const { SCREENSHOTS } = process.env;

testInBrowser(
  'a Yatzy alone ends with a debrief, and the profile charts it apart from games against others',
  async (open) => {
    const home = scratchFolder();
    const { database, ada } = await household(home);
    storeGame(database, playedRecord('mia'), [ada]);
    for (const seed of [1, 2, 3, 4, 5, 6])
      storeGame(database, playedRecord('yatzy', seed, ['order=forced']), [ada]);
    const server = await serve({ home });
    const page = await open(`${server.url}/profile`, hurried(server.url, PHONE));
    const inspect = async (name: string) => {
      if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
      expect(await violations(page)).toEqual([]);
    };
    await page.getByLabel('Username').fill('ada');
    await page.getByLabel('Password').fill(PASSWORD);
    await button(page, 'Log in').tap();
    await page.getByText('Hinted moves do not count').waitFor();

    await page.goto(
      await server.newTable({ game: 'yatzy', players: ['you'], settings: { order: 'forced' } }),
    );
    await button(page, 'as Ada').tap();
    await playToTheEnd([page], move);
    await page.getByText('Worst moment').waitFor();
    expect(await page.locator('.debrief').innerText()).toMatch(/highest score[^]*Best play averages \d+/);
    await inspect('debrief');

    await page.goto(`${server.url}/profile`);
    await page.getByRole('img', { name: 'Chart of the cost a decision in 1 game' }).waitFor();
    await button(page, 'Yatzy to win').tap();
    await page.getByRole('img', { name: 'Chart of the cost a decision in 6 games' }).waitFor();
    await inspect('progress');
    await page.getByRole('list', { name: 'Personal bests' }).scrollIntoViewIfNeeded();
    await inspect('bests');
    await button(page, 'Mia').tap();
    await page.getByRole('img', { name: 'Chart of the cost a decision in 1 game' }).waitFor();
  },
);
