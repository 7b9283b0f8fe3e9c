import { anchorsOf, nearestAnchor } from '@parlor/core/ratings';
import { approvalOf, markFavourite, ownProfile, ratingOf, rememberLogin } from '@parlor/persistence';
import { household, storeRanking } from '@parlor/persistence/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { Home } from '../screens/home.tsx';
import { choose, HOME } from '../testing/home.ts';
import { openApp } from '../testing/index.tsx';

test('a login is remembered only on request, and until logging out', async () => {
  const home = scratchFolder();
  await household(home);
  const restarted = async () => (await openApp(<Home />, { home })).until(HOME);
  const app = await openApp(<Home />, { home });
  await choose(app, 'Log in');
  await app.press('end', 'enter');
  await app.until('Since your last login');
  expect(await restarted()).not.toContain('logged in as');
  await app.press('escape', 'r', 'm');
  await app.until('m forget me');
  expect(await restarted()).toContain('logged in as Cy');
  await app.press('escape', 'o');
  expect(await restarted()).not.toContain('logged in as');
  await app.press('l', 'm', 'enter');
  await app.until('Since your last login');
  expect(await restarted()).toContain('logged in as Cy');
});

test('favourites come first in the news and at set-up, which suggests the bot of the nearest rating', async () => {
  const home = scratchFolder();
  const { database, ada, bo, cy } = await household(home);
  for (const table of [
    [bo, 'easy'],
    [cy, 'hard'],
    [ada, 'random'],
    [cy, 'master'],
    [bo, 'medium'],
  ])
    storeRanking(database, 'yatzy', table);
  markFavourite(database, bo, 'Cy', true);
  rememberLogin(database, bo, true);
  const { rating, uncertainty } = ratingOf(database, bo, 'yatzy');
  const app = await openApp(<Home />, { home });
  await choose(app, 'Profile');
  expect(app.text()).toMatch(new RegExp(`Yatzy +${rating}\\?`));
  expect(ownProfile(database, bo).logins).toBe(0);
  await app.press('n');
  expect((await app.until('5 games finished')).match(/(★ )?\w+ beat \w+/g)).toEqual([
    '★ Cy beat master',
    '★ Cy beat hard',
    'Bo beat medium',
    'Ada beat random',
    'Bo beat easy',
  ]);
  expect(ownProfile(database, bo).logins).toBe(1);

  await app.press('escape', 'escape', 'b', 'tab', 'tab');
  expect(await app.until('by rating')).toMatch(
    new RegExp(`1 ★ Cy[^]*2 › Bo +Yatzy +${rating}\\? +±${uncertainty} +2[^]*3 +Ada`),
  );

  await app.press('escape');
  await choose(app, 'Yatzy');
  const { bot } = nearestAnchor(anchorsOf('yatzy'), ratingOf(database, bo, 'yatzy'));
  await app.press('down', 'down', 'down', 'right');
  expect(app.text()).toMatch(new RegExp(`player 2 +${bot}[^]*your level +‹ ${bot}`));
  await app.press('up', 'up', 'left', 'left');
  expect(app.text()).toMatch(/player 1 +‹ Cy ★/);
});

test('with approval turned off, whoever signs up is logged in at once', async () => {
  const home = scratchFolder();
  const { database, ada } = await household(home);
  rememberLogin(database, ada, true);
  const app = await openApp(<Home />, { home });
  await choose(app, 'Admin');
  await app.press('o', 'right', 'enter');
  await app.until('Approval is off');
  expect(approvalOf(database)).toBe('off');
  await app.press('escape', 'o', 'u', 'Di', 'enter');
  await app.until('logged in as Di');
});
