import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@parlor/platform/testing';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { LAPTOP, PHONE, testInBrowser, violations } from '../testing/browser.ts';
import { button, moveOnce, sit, stepOf, whoIsAsked } from '../testing/play.ts';
import { serve } from '../testing/server.ts';
import { move } from './testing/taps.ts';

const filled = (page: Page) => page.locator('.actions .go');
const zoomOf = async (page: Page) =>
  Number(/scale\((.*)\)/.exec(await page.locator('.ground').getAttribute('transform'))[1]);

async function tabTo(page: Page, name: RegExp) {
  for (let tabs = 0; tabs < 40; tabs++) {
    if (name.test(await page.evaluate(() => document.activeElement.closest('button')?.textContent ?? '')))
      return;
    await page.keyboard.press('Shift+Tab');
  }
  throw new Error(`Tab does not reach ${name}.`);
}

testInBrowser(
  'a whole game is played by keyboard alone, and axe finds nothing at any kind of decision',
  async (open) => {
    const { newTable } = await serve();
    const link = await newTable({
      game: 'risk',
      map: 'oceania',
      players: ['you', 'benevolent'],
      maxTurns: 2,
    });
    const page = await sit(open, link, 'Player 1', LAPTOP);
    await whoIsAsked([page]);
    await tabTo(page, /automatically/);
    await moveOnce(page, () => page.keyboard.press('Enter'));
    const seen = new Set<string>();
    while (await whoIsAsked([page])) {
      const label = await filled(page).textContent();
      const [kind] = label.split(' ');
      if (!seen.has(kind)) expect(await violations(page), kind).toEqual([]);
      seen.add(kind);
      expect(await page.locator('.actions :focus').count(), 'the focus is in the dock').toBe(1);
      await tabTo(page, new RegExp(`^${kind}`));
      if (kind === 'Choose') await page.keyboard.press('Enter');
      else {
        if (kind === 'Throw') await tabTo(page, /^Blitz/);
        await moveOnce(page, () => page.keyboard.press('Enter'));
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(['All', 'Choose', 'Throw']));
  },
);

testInBrowser('a hint draws its route, and one button plays it', async (open) => {
  const { newTable } = await serve();
  const link = await newTable({
    game: 'risk',
    players: ['you', 'benevolent'],
    settings: { armies: 'spread' },
  });
  const page = await sit(open, link, 'Player 1', PHONE);
  await whoIsAsked([page]);
  const before = await stepOf(page);
  await button(page, 'Ask the coach').tap();
  // The deal is not seeded, so the first option need not be one that attacks.
  await page.locator('.option', { hasText: '→' }).first().tap();
  await page.locator('.arrow').first().waitFor();
  expect(await violations(page)).toEqual([]);
  await button(page, /Play the plan/).tap();
  await expect.poll(() => stepOf(page), { timeout: 30_000 }).toBeGreaterThan(before + 1);
});

testInBrowser('the map pinches, and a tap on it picks but never plays', async (open) => {
  const { newTable } = await serve();
  const page = await sit(
    open,
    await newTable({ game: 'risk', players: ['you', 'benevolent'] }),
    'Player 1',
    PHONE,
  );
  await whoIsAsked([page]);
  await moveOnce(page, move);
  await page.getByRole('button', { name: /^All \d/ }).waitFor();
  const step = await stepOf(page);
  await button(page, 'Whole map').tap();
  const whole = await zoomOf(page);

  const land = page.locator('.land.lit').last();
  const place = await land.getAttribute('data-place');
  const { x, y, width, height } = await page.locator(`[data-badge="${place}"] > path`).boundingBox();
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.locator(`[data-badge="${place}"].chosen .tag`).waitFor();
  expect(await stepOf(page)).toBe(step);

  const device = await page.context().newCDPSession(page);
  const fingers = (gap) => [-gap, gap].map((across, id) => ({ x: 195 + across, y: 380, id }));
  await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(30) });
  for (const gap of [50, 70, 90])
    await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(gap) });
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(() => zoomOf(page), { timeout: 30_000 }).toBeCloseTo(whole * 3);

  await button(page, 'Statistics').tap();
  await button(page, 'Domination').tap();
  await page.getByRole('dialog').getByRole('columnheader', { name: 'Share' }).waitFor();
  expect(await violations(page)).toEqual([]);
});

/** Two white squares on black, as a BMP of 24 bits. */
function twoSquares(): Buffer {
  const [width, height] = [80, 40];
  const header = Buffer.alloc(54);
  header.write('BM');
  const fields = { 2: 54 + width * height * 3, 10: 54, 14: 40, 18: width, 22: height, 26: 1 + (24 << 16) };
  for (const [offset, value] of Object.entries(fields)) header.writeInt32LE(value, Number(offset));
  const isWhite = (pixel) =>
    [pixel % 40, Math.floor(pixel / width)].every((along) => along > 3 && along < 36);
  return Buffer.concat([
    header,
    Buffer.alloc(width * height * 3).map((_, byte) => (isWhite(Math.floor(byte / 3)) ? 255 : 0)),
  ]);
}

testInBrowser("a map is drawn on its author's picture, or grown where that does not fit", async (open) => {
  const home = scratchFolder();
  const write = (name, content) => writeFileSync(join(home, 'maps', name), content);
  const mapWith = (x) =>
    `[Map]\nimage=squares.bmp\n[Continents]\nShore=1\n[Territories]\nFjord,20,20,Shore,Dune\nDune,${x},20,Shore,Fjord`;
  mkdirSync(join(home, 'maps'));
  write('squares.bmp', twoSquares());
  write('fitting.map', mapWith(60));
  write('unfitting.map', mapWith(30));
  const { newTable } = await serve({ home });
  for (const [map, pictures] of [
    ['fitting', 1],
    ['unfitting', 0],
  ] as const) {
    const page = await sit(
      open,
      await newTable({ game: 'risk', map, players: ['you', 'easy'] }),
      'Player 1',
      PHONE,
    );
    await page.locator('.land').nth(1).waitFor();
    expect(await page.locator('.ground image').count(), map).toBe(pictures);
  }
});

testInBrowser(
  'one claims and names a capital by taps, and the goal then lists the capitals',
  async (open) => {
    const { newTable } = await serve();
    const settings = { deal: 'claim', armies: 'spread', goal: 'capitals' };
    const link = await newTable({ game: 'risk', map: 'oceania', players: ['you', 'benevolent'], settings });
    const page = await sit(open, link, 'Player 1', PHONE);
    for (const name of [/^Claim (?!all)/, /^Claim all/, /^Make it the capital/]) {
      await button(page, name).waitFor();
      await whoIsAsked([page]);
      await moveOnce(page, () => button(page, name).tap());
    }
    await button(page, /hold all the capitals 1\/2/).tap();
    expect(await page.getByRole('dialog').getByText(/^★/).count()).toBe(2);
    expect(await violations(page)).toEqual([]);
  },
);

testInBrowser('at a shared device a mission is covered until its holder asks', async (open) => {
  const { newTable } = await serve();
  const link = await newTable({ game: 'risk', settings: { goal: 'missions', armies: 'spread' } });
  const page = await sit(open, link, 'Player 1', PHONE);
  await button(page, /^(Add a bot|Share device)$/).tap();
  await page.getByLabel('Someone else on this device').fill('Player 2');
  await page.keyboard.press('Enter');
  const shown = async () => /Mission: hold/.test(await page.innerText('main'));
  await button(page, /^Show .* secret/).waitFor();
  expect([await shown(), await page.locator('.wanted').count()]).toEqual([false, 0]);
  await button(page, /^Show .* secret/).tap();
  await expect.poll(shown).toBe(true);
  await moveOnce(page, move);
  await button(page, /^End attack/).waitFor();
  expect(await shown()).toBe(false);
});
