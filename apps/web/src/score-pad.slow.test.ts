import { YATZY_SHEET, boxTitle } from '@parlor/core/yatzy';
import { expect } from 'vitest';
import { testInBrowser, violations } from './testing/browser.ts';
import { button, reachesStep } from './testing/play.ts';
import { serve } from './testing/server.ts';

async function openPad(open, url, game, names) {
  const page = await open(`${url}/new/${game}`);
  await page.getByRole('switch', { name: 'Real dice' }).tap();
  if (names.length === 1) await button(page, 'Remove player 2').tap();
  for (const [seat, name] of names.entries()) await page.locator('.seat-plans input').nth(seat).fill(name);
  await button(page, 'Start').tap();
  await reachesStep(page, 0);
  return page;
}

const tapIn = async (page, dice) => {
  for (const face of dice) await page.locator(`[aria-label="Enter a ${face}"]`).tap();
};

testInBrowser('a whole Yatzy with real dice takes at most seven taps a turn', async (open) => {
  const { url, direct } = await serve();
  const page = await openPad(open, url, 'yatzy', ['Ann']);
  expect(await violations(page)).toEqual([]);
  await page.evaluate(() => addEventListener('pointerdown', () => (window.taps += 1), true));
  const counts = [];
  for (const [turn, box] of YATZY_SHEET.boxes.entries()) {
    await page.evaluate(() => (window.taps = 0));
    await tapIn(page, [5, 3, 5, 3, 5]);
    await reachesStep(page, 2 * turn + 1);
    await page
      .locator('button.box', { hasText: boxTitle(box) })
      .first()
      .tap();
    await reachesStep(page, 2 * turn + 2);
    if (box === 'yatzy') await button(page, 'Finish the game').tap();
    counts.push(await page.evaluate(() => window.taps));
  }
  expect(counts).toEqual([...Array(14).fill(6), 7]);
  await page.getByText('Not ranked: it was played with real dice').waitFor();
  expect(await page.locator('.standings .score').innerText()).toBe('104');

  // The first step entered dice, and the second chose a box.
  const [, code] = new URL(page.url()).pathname.split('/');
  const asked = [0, 1].map((step) => fetch(`${direct}/api/tables/${code}/positions/${step}`));
  expect((await Promise.all(asked)).map(({ status }) => status)).toEqual([404, 200]);
  await page.getByRole('link', { name: 'Review' }).tap();
  await page.getByText('Unseen is what came').waitFor();
  expect(await page.locator('.account').innerText()).toMatch(/Luck\s+–/);
  await page.locator('.costliest a', { hasText: 'Turn 1, throw 3' }).tap();
  await button(page, 'Full house').tap();
  await page.getByText('Best move').first().waitFor();
  await page.goto(`${url}/${code}/replay/1`);
  await page.getByRole('heading', { name: /Yatzy pad/ }).waitFor();
});

testInBrowser('points and dice mix, a slip is undone, and a pad outlives the page', async (open) => {
  const { url } = await serve();
  const yatzy = await openPad(open, url, 'yatzy', ['Ann', 'Ben']);
  await button(yatzy, 'Threes').tap();
  expect(await yatzy.locator('.number-keys').innerText()).toMatch(/^0\s+3\s+6\s+9\s+12\s+15\s*$/);
  await button(yatzy, /^12/).tap();
  await reachesStep(yatzy, 1);
  await tapIn(yatzy, [6, 6, 1, 2, 4]);
  await reachesStep(yatzy, 2);
  await button(yatzy, '1st throw').tap();
  await button(yatzy, 'Keep the 6, die 5').tap();
  await button(yatzy, 'Throw 4 dice').tap();
  await reachesStep(yatzy, 3);
  await yatzy.reload();
  await tapIn(yatzy, [6, 6, 6, 6]);
  await button(yatzy, 'Yatzy +50').waitFor();

  const farkle = await openPad(open, url, 'farkle', ['Ann', 'Ben']);
  await tapIn(farkle, [1, 2, 3, 4, 6, 6]);
  await button(farkle, 'Bank 100').tap();
  await button(farkle, 'Just the points').tap();
  const bank = async (...keys) => {
    for (const key of keys) await button(farkle, new RegExp(`^${key}\\s*$`)).tap();
    await button(farkle, 'Bank').tap();
  };
  await bank(3, 2, 5);
  await farkle.getByText('Points come in steps of 50').waitFor();
  expect(await violations(farkle)).toEqual([]);
  await bank(3, 50);
  await reachesStep(farkle, 3);
  expect(await farkle.locator('.race').innerText()).toMatch(/Ann\s+100[^]*Ben\s+350/);
  await button(farkle, 'Undo').tap();
  await reachesStep(farkle, 2);
});
