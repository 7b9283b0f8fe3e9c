import { range } from '@parlor/core';
import { expect, test } from 'vitest';
import {
  editProfile,
  favouritesGames,
  identify,
  logIn,
  markFavourite,
  newsFor,
  rememberedLogin,
  rememberLogin,
  removeUser,
  resetPassword,
  setApproval,
  signUp,
} from './index.ts';
import { LARGEST_HOUSEHOLD, signUpRemotely } from './served/index.ts';
import { household, named, storeRanking } from './testing/index.ts';

test('a remembered login ends when it is given up, with a new password, and with the profile', async () => {
  const { database, ada, bo, cy } = await household();
  expect(rememberedLogin(database)).toBeUndefined();
  for (const end of [
    () => rememberLogin(database, bo, false),
    () => editProfile(database, bo, named('Bo', 'new')),
    () => resetPassword(database, ada, 'Bo', ''),
    () => removeUser(database, ada, 'Bo'),
  ]) {
    rememberLogin(database, bo, true);
    rememberLogin(database, cy, false);
    await editProfile(database, cy, named('Cy', ''));
    await editProfile(database, bo, { ...named('Bo'), firstName: 'Bo' });
    expect(rememberedLogin(database).id).toBe(bo.id);
    await end();
    expect(rememberedLogin(database)).toBeUndefined();
  }
});

test('approval is turned off by an administrator, and for the network only if he says so', async () => {
  const { database, ada, bo } = await household();
  const fromBrowser = (username) => signUpRemotely(database, named(username, 'x'));
  expect(await signUp(database, named('Di'))).toBeUndefined();
  expect(() => setApproval(database, bo, 'off')).toThrow(/Only an administrator/);
  setApproval(database, ada, 'off');
  expect(await signUp(database, named('Ed'))).toBeDefined();
  await expect(identify(database, 'Di')).rejects.toThrow(/waiting/);
  expect(await fromBrowser('Flo')).toBe(false);
  setApproval(database, ada, 'off-everywhere');
  expect(await fromBrowser('Gus')).toBe(true);
  for (const index of range(LARGEST_HOUSEHOLD - 7)) await signUp(database, named(`p${index}`));
  expect(await fromBrowser('Hal')).toBe(false);
});

test("the news can be read without being used up, and knows the favourites' games", async () => {
  const { database, ada, bo, cy } = await household();
  for (const who of [bo, cy, bo, ada]) storeRanking(database, 'mia', [who, 'honest']);
  markFavourite(database, ada, 'Bo', true);
  expect(newsFor(database, ada)).toEqual(logIn(database, ada));
  expect(favouritesGames(database, ada, 0, 4)).toEqual([3, 1]);
  expect(favouritesGames(database, ada, 1, 2)).toEqual([]);
  expect(favouritesGames(database, cy, 0, 4)).toEqual([]);
});
