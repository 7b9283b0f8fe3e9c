import { expect } from 'vitest';
import { move } from '../mancala/testing/taps.ts';
import { PHONE, testInBrowser, violations } from '../testing/browser.ts';
import { button, leavesStep, moveOnce, reachesStep, sit, stepOf, whoIsAsked } from '../testing/play.ts';
import { serve } from '../testing/server.ts';

async function twoAtMancala(open) {
  const server = await serve();
  const link = await server.newTable({ game: 'mancala', settings: { mode: 'kalah' } });
  const pages = [await sit(open, link, 'Ada', PHONE), await sit(open, link, 'Ben', PHONE)];
  const mover = await whoIsAsked(pages);
  return { server, link, pages, mover, other: pages.find((page) => page !== mover) };
}

/** From now on the page's open socket loses all that passes, and does not close: as after a phone's sleep. */
async function withStallingLine(page) {
  const lines = [];
  await page.routeWebSocket(/api\/tables/, (socket) => {
    const [line, server] = [{ alive: true }, socket.connectToServer()];
    lines.push(line);
    socket.onMessage((message) => line.alive && server.send(message));
    server.onMessage((message) => line.alive && socket.send(message));
  });
  await page.reload();
  await page.locator('main[data-step]').waitFor();
  return () => lines.forEach((line) => (line.alive = false));
}

testInBrowser('a move made as the network fails is played once, when it is back', async (open) => {
  const { pages, mover, other } = await twoAtMancala(open);
  const stall = await withStallingLine(mover);
  stall();
  await mover.route('**/api/**', (route) => route.abort());
  await move(mover);
  await mover.getByText('Reconnecting…').waitFor();
  expect(await violations(mover)).toEqual([]);
  expect(await stepOf(other)).toBe(0);

  await mover.unroute('**/api/**');
  for (const page of pages) await reachesStep(page, 1);
  await moveOnce(await whoIsAsked(pages), move);
  for (const page of pages) await reachesStep(page, 2);
});

testInBrowser('a page that was offline catches up by itself', async (open) => {
  const { mover, other } = await twoAtMancala(open);
  await other.context().setOffline(true);
  await other.getByText('Reconnecting…').waitFor();
  await moveOnce(mover, move);
  await other.context().setOffline(false);
  await reachesStep(other, 1);
  expect(await other.getByText('Reconnecting…').count()).toBe(0);
});

testInBrowser('a phone that wakes leaves its dead socket within a second', async (open) => {
  const { mover, other } = await twoAtMancala(open);
  // The page's own clock is stopped and moved by hand, so a busy machine does not matter.
  await other.clock.install();
  const stall = await withStallingLine(other);
  await other.clock.pauseAt(await other.evaluate(() => Date.now() + 1000));
  stall();
  await moveOnce(mover, move);
  expect(await stepOf(other)).toBe(0);

  await other.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await other.clock.runFor(1000);
  await reachesStep(other, 1);
});

testInBrowser('every page comes back by itself after the server is killed', async (open) => {
  const { server, link, pages } = await twoAtMancala(open);
  const all = [...pages, await open(`${link}/tv`)];
  for (const page of all) await reachesStep(page, 0);
  for (const step of [1, 2]) {
    await moveOnce(await whoIsAsked(pages), move);
    await server.kill();
    for (const page of pages) await page.getByText('Reconnecting…').waitFor();
    await server.start();
    for (const page of all) await reachesStep(page, step);
  }
  expect(await (await whoIsAsked(pages)).title()).toMatch('Your turn');
});

testInBrowser(
  'the owner lets a bot play for someone who has left, and he takes his seat back',
  async (open) => {
    const { link, pages } = await twoAtMancala(open);
    const [ada, ben] = pages;
    await ben.goto(new URL(link).origin);
    while ((await ada.title()).includes('Your turn')) await moveOnce(ada, move);
    await ben.reload();
    await ben.getByText('Your move in Mancala').waitFor();
    await button(ada, 'Let a bot play').waitFor();
    expect(await violations(ada)).toEqual([]);
    const step = await stepOf(ada);
    await button(ada, 'Let a bot play').tap();
    await button(ada, /^greedy/).tap();
    await leavesStep(ada, step);

    await ben.getByRole('link', { name: 'Resume' }).tap();
    await button(ben, 'Take my seat back').tap();
    await ben.getByText('is playing for you').waitFor({ state: 'detached' });
    while ((await whoIsAsked(pages)) === ada) await moveOnce(ada, move);
    expect(await ben.title()).toMatch('Your turn');
  },
);

testInBrowser('a board that could not be loaded is loaded once the network is back', async (open) => {
  const server = await serve();
  const link = await server.newTable({ game: 'mancala', players: ['you', 'greedy'] });
  const page = await open(server.url);
  await button(page, 'Join with a code').tap();
  await page.getByLabel('code').fill(link);
  await page.route('**/{assets/*,api/games}', (route) => route.abort());
  await page.keyboard.press('Enter');
  await page.getByText('This page has stopped').waitFor();
  await page.unrouteAll();
  await button(page, 'Take seat').waitFor();
});
