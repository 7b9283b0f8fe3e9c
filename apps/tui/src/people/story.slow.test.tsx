import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_GAMES, GAMES } from '@parlor/arena/testing';
import { refuse, replay, winnerOf } from '@parlor/core';
import { ARCADE_TITLES } from '@parlor/core/mancala';
import {
  allProfiles,
  countUnfinished,
  editProfile,
  finishedRecord,
  identify,
  imageOf,
  ownProfile,
  signUp,
} from '@parlor/persistence';
import { household, jpegPhoto, named, PASSWORD } from '@parlor/persistence/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { Home } from '../screens/home.tsx';
import { choose } from '../testing/home.ts';
import { openApp } from '../testing/index.tsx';

async function givePassword(app, password = PASSWORD) {
  await app.until(/type your password[^]*Enter go on/);
  await app.press(password, 'enter');
}

async function logInAsAda(app) {
  await choose(app, 'Log in');
  await app.press('up', 'up', 'enter');
  await givePassword(app);
  return app.until('Since your last login');
}

test('two people sign up and play arcade Mancala, and after a restart all is remembered', async () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'my photos'));
  writeFileSync(join(home, 'my photos', 'ada.JPG'), jpegPhoto());
  writeFileSync(join(home, 'notes.png'), 'no image');
  let app = await openApp(<Home />, { home });

  await choose(app, 'Sign up');
  await app.press(
    'Ada',
    'down',
    'Augusta',
    'down',
    'King',
    'down',
    PASSWORD,
    'down',
    PASSWORD,
    'down',
    'enter',
  );
  await app.press(`${home}/notes`);
  await app.until('notes.png');
  await app.press('enter');
  await app.until(/PNG\s+or\s+JPEG\s+image/);
  await app.press(...Array(5).fill('backspace'), 'my', 'enter');
  await app.until('ada.JPG');
  await app.press('enter');
  await app.until('your picture');
  await app.press('enter');
  await app.until('logged in as Ada');
  await choose(app, 'Log out');

  await choose(app, 'Sign up');
  await app.press('ADA', 'enter');
  await app.until('The username "Ada" is taken.');
  await app.press('backspace', 'backspace', 'backspace', '波 Bo', 'enter');
  await app.until('Waiting for approval');
  await app.press('enter');
  await choose(app, 'Log in');
  expect(app.text()).not.toContain('Bo');
  await app.press('enter');
  await givePassword(app, 'wrong');
  await app.until('That is not the password of "Ada".');
  await givePassword(app);
  await app.until('0 games finished');
  await app.press('escape');
  await app.until('1 sign-up waits for approval');
  await choose(app, 'Admin');
  await app.until(/波 Bo +waiting/);
  await app.press('a');
  await app.until(/波 Bo +player/);
  await app.press('escape');

  await choose(app, 'Mancala');
  await app.until(/player 1 +‹ Ada/);
  await app.press('down');
  while (!/‹ 波 Bo/.test(app.text())) await app.press('left');
  await app.press('down', 'down', 'right');
  await app.until('‹ arcade');
  await app.press('enter');
  while (!(await app.until(/Enter sow|rematch/)).includes('rematch'))
    await app.press('c', 'd', 'right', 'enter');
  await app.press('escape', 'escape');
  await choose(app, 'People');
  await app.press('down', 'f');
  await app.until('★ 波 Bo');
  app.close();

  app = await openApp(<Home />, { home });
  const record = finishedRecord(app.database, ALL_GAMES, 1);
  const seat = winnerOf(record.outcome);
  const [winner, loser] = [record.seats[seat].name, record.seats[1 - seat].name];
  const news = await logInAsAda(app);
  expect(news).toContain('Welcome back, Augusta.');
  expect(news).toContain(`You have entered the leaderboard at rank ${winner === 'Ada' ? 1 : 2}.`);
  expect(news).toMatch(new RegExp(`1 game finished since [^]*Mancala +★ ${winner} beat ${loser}`));
  await app.press('escape');

  await choose(app, 'Leaderboard');
  expect(app.text()).toMatch(new RegExp(`1 . ${winner} +100.0% +1 +0 +0[^]*2 . ${loser} +0.0% +0 +1 +0`));
  expect(app.text()).toContain('★ 波 Bo');
  await app.press('escape');
  await choose(app, 'Profile');
  expect(app.text()).toMatch(/Ada · administrator[^]*Augusta King[^]*Last login 2[^]*Favourites: 波 Bo/);
  expect(app.text()).toMatch(winner === 'Ada' ? /Mancala +100.0%/ : /Mancala +0.0%/);
  expect(imageOf(app.database, 'Ada')[0]).toBeGreaterThan(240);
  expect(imageOf(app.database, '波 Bo')).toBeUndefined();
  await app.press('escape');

  await choose(app, 'Admin');
  await app.press('tab');
  const events = [];
  replay(GAMES[record.game], record, (match) =>
    match.listen(() => events.push(...match.latestEvents('host'))),
  );
  const used = events
    .map(({ type, powerUp, stone }) => (type === 'power-up' ? powerUp : stone))
    .filter(Boolean);
  expect(new Set(used).size).toBeGreaterThan(2);
  for (const [name, title] of Object.entries(ARCADE_TITLES))
    expect(app.text()).toMatch(new RegExp(`${title} +${used.filter((other) => other === name).length} `));
  expect(app.text()).toMatch(/Ada +3 /);
  await app.press('escape', 'escape');
  await choose(app, 'Mancala');
  await app.until(/波 Bo[^]*arcade/);
});

test('a seat and its saved game ask for the password of a profile that is not logged in', async () => {
  const home = scratchFolder();
  await household(home);
  const app = await openApp(<Home />, { home });
  await choose(app, 'Mancala');
  await app.press('right', 'down', 'down', 'left', 'enter');
  await givePassword(app);
  await app.until('Enter sow');
  await app.press('right', 'enter');
  await app.until('u undo');
  await app.press('u');
  await app.until('will then not count on the leaderboard');
  await app.press('escape', 'escape');
  await app.until('It is saved');
  await app.press('enter', 'escape');

  await choose(app, 'Continue');
  await app.press('enter');
  await givePassword(app);
  await app.until('Ada sows hole');
  await app.press('escape', 'enter');
  await choose(app, 'Continue');
  await app.press('x');
  await givePassword(app);
  await app.until(/gone for good[^]*Enter discard/);
  await app.press('enter');
  await app.until('There is no saved game.');
  expect(countUnfinished(app.database, ALL_GAMES)).toBe(0);
});

test('an administrator rejects, creates and promotes, but cannot remove the last administrator', async () => {
  const home = scratchFolder();
  const { database, ada } = await household(home);
  await signUp(database, named('Zed'));
  const app = await openApp(<Home />, { home });
  await logInAsAda(app);
  await app.press('escape');
  await choose(app, 'Admin');
  await app.press('x', 'enter');
  await app.until('x remove');
  await app.press('x', 'enter');
  await app.until('The last administrator cannot be removed.');
  await app.press('escape', 'down', 'r', 'secret', 'enter');
  await app.until(/Bo +administrator[^]*n new/);
  await app.press('n', 'Di', 'enter');
  await app.until(/Di +player/);
  expect(allProfiles(database, ada).map(({ username, role }) => `${username} ${role}`)).toEqual([
    'Ada administrator',
    'Bo administrator',
    'Cy player',
    'Di player',
  ]);
});

test("one edits one's own profile, and sees only the limited profiles of others", async () => {
  const home = scratchFolder();
  const { database, bo } = await household(home);
  await editProfile(database, bo, { ...named('Bo'), firstName: 'Private', lastName: 'Private' });
  const app = await openApp(<Home />, { home });
  await logInAsAda(app);
  await app.press('escape');
  await choose(app, 'Profile');
  await app.press('e', 'm', 'down', 'Adam', 'enter');
  await app.until('Adam · administrator');
  expect(ownProfile(database, await identify(database, 'Adam', PASSWORD)).firstName).toBe('Adam');
  await app.press('escape');
  await choose(app, 'People');
  await app.press('down', 'f', 'tab');
  expect(await app.until('★ Bo')).not.toMatch(/Private|Cy/);
});

test('without a database the home screen says why, and still offers the games', async () => {
  const app = await openApp(<Home />, { database: refuse('parlor.db is damaged.') });
  expect(await app.until('parlor.db is damaged. Guests can play')).not.toContain('Sign up');
  await choose(app, 'Mancala');
  await app.press('enter', 'enter');
  await app.until('Enter sow');
});
