import { join } from 'node:path';
import { household, PASSWORD } from '@parlor/persistence/testing';
import { scratchFolder } from '@parlor/platform/testing';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

import { move as moveAtMia } from './mia/testing/taps.ts';
import { LAPTOP, PHONE, SHORT_PHONE, testInBrowser, violations } from './testing/browser.ts';
import { button, hurried, moveOnce, reachesStep, sit, stepOf, whoIsAsked } from './testing/play.ts';
import { serve } from './testing/server.ts';
import { move as moveAtYatzy } from './yatzy/testing/taps.ts';

/** With a folder in `SCREENSHOTS`, each state is also saved there in every size, light and dark. */
const { SCREENSHOTS } = process.env;
const MARKUP = '<img src=x onerror=a()>';

async function dress(page: Page, { viewport }, colorScheme) {
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme });
}

/** Has axe check the page on a dark laptop and on a light phone, as which it is left. */
async function inspect(page: Page, state: string) {
  for (const device of SCREENSHOTS ? [PHONE, SHORT_PHONE, LAPTOP] : []) {
    for (const scheme of ['light', 'dark']) {
      await dress(page, device, scheme);
      await page.screenshot({ path: join(SCREENSHOTS, `${state}-${device.viewport.height}-${scheme}.png`) });
    }
  }

  for (const [device, scheme] of [
    [LAPTOP, 'dark'],
    [PHONE, 'light'],
  ]) {
    await dress(page, device, scheme);
    expect.soft(await violations(page), `${state}, ${scheme}`).toEqual([]);
  }
}

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

async function fromMenu(page: Page, name: string) {
  await button(page, 'Menu').tap();
  await button(page, name).tap();
}

testInBrowser('from the home page to a game with a friend who typed the code', async (open) => {
  const { url } = await serve();
  const ada = await open(url);
  await link(ada, 'Risk').waitFor();
  await inspect(ada, 'home');
  await link(ada, 'Risk').tap();
  await ada.getByLabel('Your name').fill('Ada');
  await ada.getByLabel('Fortify').selectOption('connected');
  await inspect(ada, 'setup');
  await button(ada, 'Invite 3 friends').tap();
  const code = await ada.locator('.code').innerText();
  await button(ada, 'Add a bot').first().tap();
  await inspect(ada, 'add-a-bot');
  await button(ada, /^hard/).tap();
  await button(ada, 'Copy link').tap();
  await button(ada, 'Copied').waitFor();

  const ben = await open(url);
  await button(ben, 'Join with a code').tap();
  await ben.getByLabel('code').fill('aaaa');
  await ben.keyboard.press('Enter');
  await ben.getByRole('alert').waitFor();
  await inspect(ben, 'wrong-code');
  await ben.getByLabel('code').fill(` ${code.toLowerCase()} `);
  await ben.keyboard.press('Enter');
  await ben.getByText('Ada invites you to').waitFor();
  await ben.getByLabel('Your name').fill(MARKUP);
  await inspect(ben, 'join');
  await button(ben, 'Take seat').tap();

  await ada.getByText(MARKUP).waitFor();
  await inspect(ada, 'room');
  expect(await ada.locator('.terms').textContent()).toContain('Fortifyconnected');
  await button(ada, 'Start with 3 players').tap();
  for (const page of [ada, ben]) await page.locator('main[data-step]').waitFor();
  await button(ada, 'Menu').tap();
  expect((await ada.locator('dialog li b').allInnerTexts()).sort()).toEqual([MARKUP, 'Ada', 'hard']);
  await inspect(ada, 'menu');
  await button(ada, 'Close').tap();

  const television = await open(`${url}/${code}/tv`);
  await television.getByText('Watch at').waitFor();
  await inspect(television, 'television');
  await button(ada, 'Back').tap();
  await link(ada, 'Resume').waitFor();
  await inspect(ada, 'home-unfinished');
  await ada.goto(`${url}/AAAA`);
  await button(ada, 'Try again').waitFor();
  await inspect(ada, 'no-table');
});

testInBrowser('a hint that all see, an undo by agreement, resigning and a rematch', async (open) => {
  const server = await serve();
  const table = await server.newTable({ game: 'yatzy' });
  const pages = [await sit(open, table, 'Ada', PHONE), await sit(open, table, 'Ben', PHONE)];
  const first = await whoIsAsked(pages);
  const second = pages.find((page) => page !== first);
  expect([await first.title(), await second.title()]).toEqual([
    expect.stringMatching('Your turn'),
    expect.stringMatching('to move'),
  ]);

  await Promise.all([second.getByText('asked the coach').waitFor(), button(first, 'Ask the coach').tap()]);
  await first.locator('.coach .option').first().waitFor();
  await inspect(first, 'hint');
  const chimed = second.evaluate(
    () => new Promise((resolve) => (OscillatorNode.prototype.stop = () => resolve(true))),
  );
  await moveOnce(first, moveAtYatzy);
  expect(await chimed).toBe(true);

  await fromMenu(first, 'Undo');
  await Promise.all([first.getByText('The move stands').waitFor(), button(second, 'Refuse').tap()]);
  expect(await stepOf(first)).toBe(1);
  await fromMenu(first, 'Undo');
  await button(second, 'Agree').waitFor();
  await inspect(second, 'undo');
  await button(second, 'Agree').tap();
  for (const page of pages) await reachesStep(page, 0);
  await moveOnce(first, moveAtYatzy);

  for (const sheet of ['Rules', 'Log', 'Share', 'Resign']) {
    await fromMenu(first, sheet);
    await inspect(first, sheet.toLowerCase());
    await button(first, sheet === 'Resign' ? 'Resign' : 'Close').tap();
  }
  await second.getByText('Resigned · 1 hint').waitFor();
  await button(first.getByRole('dialog'), 'Rematch').tap();
  await button(second.getByRole('dialog'), /Rematch .* asked/).waitFor();
  await inspect(second, 'result');
  await button(second.getByRole('dialog'), 'Rematch').tap();
  for (const page of pages) await reachesStep(page, 0);
});

testInBrowser('people at one device see a secret only when its owner asks', async (open) => {
  const { url } = await serve();
  const page = await open(`${url}/new/mia`, hurried(url, PHONE));
  await page.getByLabel('Player 2', { exact: true }).selectOption('On this device');
  while (await button(page, 'Remove player 3').isVisible()) await button(page, 'Remove player 3').tap();
  await button(page, 'Start').tap();
  const show = button(page, /^Show .* secret/);
  const secret = page.getByText('Only you can see');
  const asking = page.locator('main[data-asking=true]');
  for (await asking.waitFor(); !(await show.isVisible()); await asking.or(show).waitFor())
    await moveOnce(page, moveAtMia);
  expect(await secret.count()).toBe(0);
  await inspect(page, 'covered');
  await show.tap();
  await secret.waitFor();
  await moveOnce(page, moveAtMia);
  expect(await secret.count()).toBe(0);
});

testInBrowser('one tap starts a game against bots, and the tutor stops a blunder', async (open) => {
  const { url } = await serve();
  const page = await open(url, hurried(url, PHONE));
  await button(page, 'Play bots at Yatzy').tap();
  await whoIsAsked([page]);
  await button(page, 'Menu').tap();
  await page.getByRole('switch', { name: 'Tutor' }).tap();
  await page.getByRole('switch', { name: 'Tutor', checked: true }).waitFor();
  await button(page, 'Close').tap();

  const warning = button(page, 'Play the better');
  let step;
  do {
    step = await stepOf(await whoIsAsked([page]));
    await moveAtYatzy(page);
    await warning.or(page.locator(`main:not([data-step="${step}"])`)).waitFor();
  } while (!(await warning.isVisible()));
  await inspect(page, 'tutor');
  expect(await stepOf(page)).toBe(step);
  await moveOnce(page, () => warning.tap());
});

testInBrowser('a profile logs in, plays, and finds its rank, review and history', async (open) => {
  const home = scratchFolder();
  await household(home);
  const server = await serve({ home });
  const page = await open(server.url, hurried(server.url, PHONE));
  await link(page, 'Log in').tap();
  await page.getByLabel('Username').fill('ada');
  await page.getByLabel('Password').fill('wrong');
  await button(page, 'Log in').tap();
  await page.getByRole('alert').waitFor();
  await inspect(page, 'login');
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Log in').tap();
  await page.getByText('No ranked game yet').waitFor();

  await page.goto(await server.newTable({ game: 'yatzy', players: ['you', 'random'] }));
  await button(page, 'as Ada').tap();
  for (let turn = 0; turn < 3; turn++) await moveOnce(await whoIsAsked([page]), moveAtYatzy);
  await fromMenu(page, 'Resign');
  await button(page, 'Resign').tap();
  await page.getByText('It counts on the leaderboard').waitFor();
  await link(page, 'Review').tap();
  await page.getByRole('img', { name: "Chart of Ada's" }).waitFor();
  await inspect(page, 'review');
  await button(page, 'Try again').tap();
  await page.getByText('Do better than').waitFor();
  await button(page, /^Back/).tap();
  await button(page, 'Show answers').tap();
  await link(page, 'Better:').first().tap();
  await page.locator('.remark').waitFor();
  await inspect(page, 'replay');

  await page.goto(`${server.url}/profile`);
  await page.getByText('in 1 ranked game').waitFor();
  await inspect(page, 'profile');
  await link(page, 'Replay').tap();
  await page.getByText('Step 0 of').waitFor();
  await button(page, /^Back/).tap();
  await link(page, 'Leaderboard').tap();
  await page.getByRole('rowheader', { name: 'Ada' }).waitFor();
  await inspect(page, 'leaderboard');
  await button(page, 'Back').tap();
  await button(page, 'Log out').tap();
  await page.getByLabel('Username').waitFor();
});

testInBrowser('a set of rules is chosen, changed, saved on the device and played', async (open) => {
  const { url } = await serve();
  const ada = await open(url);
  await link(ada, 'Farkle').tap();
  await button(ada, 'Boxed').tap();
  expect(await ada.getByLabel('Opening').inputValue()).toBe('500');
  await inspect(ada, 'rule-sets');
  await ada.getByLabel('Target').selectOption('15000');
  await button(ada, 'Save…').tap();
  await ada.getByLabel('Name', { exact: true }).fill('Sunday');
  await inspect(ada, 'save-rules');
  await ada.keyboard.press('Enter');
  await ada.reload();
  await button(ada, 'Sunday').tap();
  await inspect(ada, 'saved-rules');
  const asked = ada.waitForRequest('**/api/tables');
  await button(ada, /^Play bots/).tap();
  expect((await asked).postDataJSON().settings).toMatchObject({ target: '15000', opening: '500' });
});
