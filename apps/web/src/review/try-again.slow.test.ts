import { join } from 'node:path';
import { REPOSITORY } from '@parlor/platform/testing';
import type { Page } from 'playwright-core';
import { expect, vi } from 'vitest';
import { move as moveAtFarkle } from '../farkle/testing/taps.ts';
import { move as moveAtGeneral } from '../general/testing/taps.ts';
import { move as moveAtMancala } from '../mancala/testing/taps.ts';
import { move as moveAtMia } from '../mia/testing/taps.ts';
import { move as moveAtRisk } from '../risk/testing/taps.ts';
import { PHONE, testInBrowser, violations } from '../testing/browser.ts';
import { button, hurried, moveOnce, reachesStep } from '../testing/play.ts';
import { serve } from '../testing/server.ts';
import { move as moveAtYatzy } from '../yatzy/testing/taps.ts';

const { SCREENSHOTS } = process.env;

/** Quick to solve, and long enough that `random` is sure to err. */
const GAMES = [
  [{ game: 'yatzy', settings: { order: 'forced' } }, moveAtYatzy],
  [{ game: 'farkle', settings: { target: 2000 } }, moveAtFarkle],
  [{ game: 'mancala', settings: { stones: 2 } }, moveAtMancala],
  [{ game: 'mia', settings: { rounds: 20 } }, moveAtMia],
  [{ game: 'risk', maxTurns: 2 }, moveAtRisk],
  [{ game: 'pig', settings: { goal: 40 } }, moveAtGeneral],
];

const shoot = (page: Page, name: string) =>
  SCREENSHOTS && page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });

/** A finished game between two `random` bots, and its costliest move. */
async function finished({ newTable, direct }, table) {
  const link = await newTable({ ...table, players: ['random', 'random'] });
  const path = `${direct}/api/tables${new URL(link).pathname}/review`;
  const decisions = await vi.waitUntil(async () => (await (await fetch(path)).json()).decisions, {
    timeout: 120_000,
    interval: 200,
  });
  return { link, worst: decisions.sort((one, other) => other.cost - one.cost)[0] };
}

testInBrowser("a mistake is tried again on each game's board, explained, and played on", async (open) => {
  const server = await serve({ flags: ['--game', join(REPOSITORY, 'examples/games/pig.js')] });
  const page = await open(server.url, hurried(server.url, PHONE));
  for (const [table, move] of GAMES) {
    const { link, worst } = await finished(server, table);
    await page.goto(`${link}/review?try=${worst.step}`);
    await page.getByText(`Do better than “${worst.played.label}”`).waitFor();
    expect(await page.locator('.option').count()).toBe(0);
    await shoot(page, `${table.game}-1`);
    await move(page);
    await page.locator('.verdict').waitFor();
    await shoot(page, `${table.game}-2`);
    if (await button(page, 'Show answer').isVisible()) await button(page, 'Show answer').tap();
    expect((await page.locator('.option').first().innerText()).toLowerCase()).toContain(
      worst.best.label.toLowerCase(),
    );
    await shoot(page, `${table.game}-3`);
    await button(page, 'Play on').tap();
    await button(page, 'Start').tap();
    await page.waitForURL((url) => !url.href.startsWith(link));
    await page.locator('main[data-step]').waitFor();
  }
});

testInBrowser(
  'the review hides its answers until they are tried, and a replay is played on',
  async (open) => {
    const server = await serve();
    const { link } = await finished(server, GAMES[0][0]);
    const page = await open(`${link}/review`, hurried(link, PHONE));
    await page
      .getByText(/Turn \d+, throw \d/)
      .first()
      .waitFor();
    expect(await page.getByText('Better:').count()).toBe(0);
    await button(page, 'Try again').tap();
    await button(page, 'Give up').tap();
    await page.locator('.option').first().waitFor();
    expect(await violations(page)).toEqual([]);
    await button(page, 'Next').tap();
    await page.getByText(/Try again · 2 of/).waitFor();
    await button(page, /^Back/).tap();
    await page.getByText('0 of 1 move found at the first try').waitFor();
    expect(await violations(page)).toEqual([]);
    await page.locator('.costliest li').nth(2).scrollIntoViewIfNeeded();
    await shoot(page, 'review');

    await page.getByRole('link', { name: 'Better:' }).tap();
    await page.locator('.remark').waitFor();
    await shoot(page, 'replay');
    const step = Number(new URL(page.url()).searchParams.get('step'));
    await button(page, 'Play on').tap();
    await shoot(page, 'play-on');
    await button(page, 'Start').tap();
    await reachesStep(page, step);
    await moveOnce(page, moveAtYatzy);
  },
);
