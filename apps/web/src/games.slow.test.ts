import { join } from 'node:path';
import { REPOSITORY } from '@parlor/platform/testing';
import { expect } from 'vitest';
import { LAPTOP, PHONE, testInBrowser, violations } from './testing/browser.ts';
import { button, hurried, playToTheEnd, sit, whoIsAsked } from './testing/play.ts';
import { serve } from './testing/server.ts';

for (const game of ['risk', 'farkle', 'yatzy', 'mia', 'mancala']) {
  testInBrowser(`two phones play ${game} to its end by taps, on plain http`, async (open) => {
    const { shortGame, move } = await import(`./${game}/testing/taps.ts`);
    const server = await serve();
    const link = await server.newTable({ game, ...shortGame });
    const pages = [await sit(open, link, 'Ada', PHONE), await sit(open, link, 'Ben', PHONE)];
    expect(await pages[0].evaluate(() => isSecureContext)).toBe(false);

    await playToTheEnd(pages, move);

    const record = await (await fetch(`${server.direct}/api/tables${new URL(link).pathname}/record`)).json();
    const winners = record.seats.filter((_, seat) => record.outcome.places[seat] === 1);
    for (const page of pages) {
      const headline = await page.getByRole('dialog').getByRole('heading').innerText();
      expect(headline).toMatch(winners.length > 1 ? 'A draw' : winners[0].name);
    }

    const [page] = pages;
    await page.getByRole('link', { name: 'Replay' }).tap();
    await page.getByRole('slider').fill(String(record.steps.length - 1));
    await button(page, 'Step forward').tap();
    await page.getByText(`Step ${record.steps.length} of ${record.steps.length}`).waitFor();
    expect(await violations(page)).toEqual([]);
  });
}

testInBrowser('a game from a file is played on the plain board', async (open) => {
  const { move } = await import('./general/testing/taps.ts');
  const { url } = await serve({ flags: ['--game', join(REPOSITORY, 'examples/games/liars-dice.js')] });
  const page = await open(url, hurried(url, PHONE));
  await button(page, 'Play bots at Liar').tap();
  await whoIsAsked([page]);
  expect(await violations(page)).toEqual([]);
  await playToTheEnd([page], move);
  expect(await page.locator('.standings').innerText()).toContain('Player 1');
});

testInBrowser('a game is set up and played to its end by the keyboard alone', async (open) => {
  const { url } = await serve();
  const page = await open(url, hurried(url, LAPTOP));
  async function tabTo(target) {
    await target.waitFor();
    for (
      let presses = 0;
      !(await target.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      expect(presses).toBeLessThan(60);
      await page.keyboard.press('Tab');
    }
  }
  await tabTo(page.getByRole('link', { name: 'Mia' }));
  await page.keyboard.press('Enter');
  await tabTo(page.getByLabel('Your name'));
  await page.keyboard.type('Ada');
  await tabTo(page.getByLabel('Points'));
  await page.keyboard.press('1');
  await tabTo(button(page, 'Play bots'));
  await page.keyboard.press('Enter');

  await playToTheEnd([page], async () => {
    await tabTo(page.locator('.actions button:enabled').last());
    await page.keyboard.press('Enter');
  });
  expect(await page.locator('.standings').innerText()).toContain('Ada');
  await page.keyboard.press('Escape');
  await tabTo(button(page, 'Rematch'));
  await page.keyboard.press('Enter');
  await page.locator('main[data-asking=true]').waitFor();
});
