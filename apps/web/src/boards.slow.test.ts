import { join } from 'node:path';
import { REPOSITORY } from '@parlor/platform/testing';
import { expect } from 'vitest';
import { move as tapAnyMove } from './general/testing/taps.ts';
import { LAPTOP, PHONE, SHORT_PHONE, testInBrowser, violations } from './testing/browser.ts';
import { button, moveOnce, playToTheEnd, sit, stepOf, whoIsAsked } from './testing/play.ts';
import { serve } from './testing/server.ts';

const GAME_FILES = ['pig', 'liars-dice'].flatMap((name) => [
  '--game',
  join(REPOSITORY, `examples/games/${name}.js`),
]);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Tabs to the first of these, and presses it. */
async function choose(page, targets) {
  const target = await targets.first().elementHandle();
  for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs).toBeLessThan(60);
    await press(page, 'Tab');
  }
  await press(page, 'Enter');
}

const commit = (page) => choose(page, page.locator('.actions .go'));
const inDock = (page, name) => page.locator('.actions').getByRole('button', { name, disabled: false });

/** For each board, a short game with the most settings on, and one decision by Tab and Enter. */
const BY_KEYS = {
  farkle: {
    settings: { target: 500, combos: 'all', 'final-round': 'on', 'three-farkles': 'on' },
    async move(page) {
      await choose(page, page.locator('.ways .chip'));
      await choose(page, inDock(page, /./).last());
    },
  },
  yatzy: {
    settings: { order: 'forced' },
    async move(page) {
      await choose(page, page.locator('button.box'));
      await commit(page);
    },
  },
  mia: {
    settings: { points: 1 },
    move: (page) => choose(page, inDock(page, /^(Check|Roll|Look|Announce)/)),
  },
  mancala: {
    settings: { mode: 'arcade', stones: 2 },
    async move(page) {
      const powerUps = page.locator('.power-ups button:enabled');
      if ((await powerUps.count()) > 0) await choose(page, powerUps);
      await choose(page, page.getByRole('button', { name: /hole \d:/ }));
      await commit(page);
    },
  },
  'liars-dice': {
    async move(page) {
      const listed = (await page.locator('.moves').count()) > 0;
      await choose(page, page.getByRole('group', { name: 'Moves' }).getByRole('button'));
      if (listed) await commit(page);
    },
  },
};

for (const [game, { settings, move }] of Object.entries(BY_KEYS)) {
  testInBrowser(`${game} is played to its end by the keyboard, and axe finds nothing`, async (open) => {
    const server = await serve({ flags: GAME_FILES });
    const page = await sit(
      open,
      await server.newTable({ game, settings, players: ['you', 'random'] }),
      'Ada',
      LAPTOP,
    );
    if (await whoIsAsked([page])) expect(await violations(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize(SHORT_PHONE.viewport);
    expect(await violations(page)).toEqual([]);
    await playToTheEnd([page], move);
    expect(await page.locator('.standings').innerText()).toContain('Ada');
  });
}

for (const [game, keys] of [
  ['yatzy', ['1', 'Enter']],
  ['mancala', ['2', 'Enter']],
  ['mia', ['d']],
]) {
  testInBrowser(`in ${game}, Enter makes no move that the player has not picked`, async (open) => {
    const server = await serve();
    const link = await server.newTable({ game, settings: game === 'mancala' ? { mode: 'kalah' } : {} });
    const pages = [await sit(open, link, 'Ada', LAPTOP), await sit(open, link, 'Ben', LAPTOP)];
    await moveOnce(await whoIsAsked(pages), (page) => press(page, ...keys));
    const page = await whoIsAsked(pages);
    await press(page, 'Enter', 'Enter', 'Enter');
    expect(await page.locator('.actions .go').count()).toBe(0);
    expect(await stepOf(page)).toBe(1);
  });
}

testInBrowser('a hint is shown on the board, and the button names it', async (open) => {
  const server = await serve();
  const link = await server.newTable({ game: 'mia' });
  const pages = [await sit(open, link, 'Ada', PHONE), await sit(open, link, 'Ben', PHONE)];
  const page = await whoIsAsked(pages);
  for (const name of [/^Roll/, /^Look/]) await moveOnce(page, () => inDock(page, name).tap());
  await button(page, /coach/i).tap();
  const second = page.locator('.coach .option').nth(1);
  await second.tap();
  const [label, value] = /Announce (\w+)/.exec(await second.innerText());
  expect(await page.locator('.ladder [aria-pressed=true] b').innerText()).toBe(value);
  expect(await page.locator('.actions .go').innerText()).toContain(label);
  expect(
    await pages
      .find((other) => other !== page)
      .locator('.felt .die')
      .count(),
  ).toBe(0);
});

testInBrowser('a decided game of Mancala is ended from the dock', async (open) => {
  const server = await serve();
  const link = await server.newTable({ game: 'mancala' });
  const pages = [await sit(open, link, 'Ada', PHONE), await sit(open, link, 'Ben', PHONE)];
  const starter = await whoIsAsked(pages);
  for (const hole of '214645246') await moveOnce(starter, () => press(starter, hole, 'Enter'));
  const other = pages.find((page) => page !== starter);
  expect(await button(starter, 'End the game').count()).toBe(0);
  while ((await whoIsAsked(pages)) === starter) await moveOnce(starter, BY_KEYS.mancala.move);
  await button(other, 'End the game').tap();
  await starter.locator('.standings').waitFor();
});

testInBrowser('two phones play a game file by taps', async (open) => {
  const server = await serve({ flags: GAME_FILES });
  const link = await server.newTable({ game: 'pig', settings: { goal: 10 } });
  const pages = [await sit(open, link, 'Ada', PHONE), await sit(open, link, 'Ben', PHONE)];
  await playToTheEnd(pages, tapAnyMove);
  expect(await pages[0].locator('.standings').innerText()).toMatch(/Ada[^]*Ben|Ben[^]*Ada/);
});
