import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  allProfiles,
  approveUser,
  assignRole,
  createUser,
  editProfile,
  favouritesOf,
  identify,
  limitedProfiles,
  logIn,
  markFavourite,
  needsPassword,
  ownProfile,
  removeUser,
  resetPassword,
  signUp,
  usageOf,
} from './index.ts';
import { household, named, PASSWORD, scratchDatabase } from './testing/index.ts';

test('the first profile is an administrator and needs a password; later ones wait for approval', async () => {
  const database = await scratchDatabase();
  await expect(signUp(database, named('Ada'))).rejects.toThrow('An administrator needs a password.');
  const ada = await signUp(database, named('Ada', PASSWORD));
  expect(await signUp(database, named('Bo'))).toBeUndefined();
  await expect(identify(database, 'Bo')).rejects.toThrow(/waiting for an administrator/);
  expect(limitedProfiles(database)).toEqual([{ username: 'Ada', winPercentage: null }]);
  approveUser(database, ada, 'bO');
  expect(ownProfile(database, await identify(database, 'Bo'))).toMatchObject({
    role: 'player',
    approved: true,
  });
});

test('of two first sign-ups at once, one waits', async () => {
  const database = await scratchDatabase();
  const identities = await Promise.all(['Ada', 'Bo'].map((name) => signUp(database, named(name, PASSWORD))));
  expect(identities.filter(Boolean)).toHaveLength(1);
});

test('a password is checked, and never stored as it is', async () => {
  const { database, ada, bo } = await household();
  await expect(identify(database, 'Ada')).rejects.toThrow('That is not the password of "Ada".');
  await expect(identify(database, 'Ada', PASSWORD.toUpperCase())).rejects.toThrow(/not the password/);
  expect((await identify(database, 'ADA', PASSWORD)).id).toBe(ada.id);
  expect(readFileSync(`${database.file}-wal`).includes(PASSWORD)).toBe(false);

  await editProfile(database, bo, named('Bo', 'caf\u00e9'));
  await editProfile(database, bo, named('Bob'));
  expect(needsPassword(database, 'Bob')).toBe(true);
  expect((await identify(database, 'Bob', 'cafe\u0301')).id).toBe(bo.id);
  await resetPassword(database, ada, 'Bob', '');
  expect(needsPassword(database, 'Bob')).toBe(false);
});

test('usernames in any script are unique whatever their case, and hold no control characters', async () => {
  const { database, bo } = await household();
  const alike = [
    ['Åsa', 'a\u030aSA'],
    ['Straße', 'STRASSE'],
    ['Οδυσσέας', 'ΟΔΥΣΣΈΑΣ'],
    ['Юля', ' юля '],
    ['山田', '山\u200b田'],
    ['مريم', 'مريم'],
    ["x'); --", "Ｘ'); --"],
  ];
  for (const [first, second] of alike) {
    await signUp(database, named(first));
    await expect(signUp(database, named(second))).rejects.toThrow(`The username "${first}" is taken.`);
  }
  await expect(editProfile(database, bo, named('CY'))).rejects.toThrow(/is taken/);
  for (const name of ['a\x1b[2J', 'a\0b', 'a\u202eb', 'a\nb', 'a\ud800']) {
    await expect(signUp(database, named(name))).rejects.toThrow(/control characters/);
    await expect(signUp(database, { ...named('Di'), lastName: name })).rejects.toThrow(/control characters/);
  }
  await expect(signUp(database, named(' \u200b'))).rejects.toThrow(/needs a username/);
  await expect(signUp(database, named('x'.repeat(33)))).rejects.toThrow(/at most 32/);
});

test('a player has none of the rights of an administrator, nor has one who lost the role', async () => {
  const { database, ada, bo } = await household();
  const expectNoRights = async (who) => {
    const deeds = [
      () => approveUser(database, who, 'Cy'),
      () => removeUser(database, who, 'Cy'),
      () => assignRole(database, who, 'Ada', 'administrator'),
      () => resetPassword(database, who, 'Cy', ''),
      () => createUser(database, who, named('Di'), 'player'),
      () => allProfiles(database, who),
      () => usageOf(database, who),
    ];
    for (const deed of deeds) await expect(async () => deed()).rejects.toThrow(/^Only an administrator may/);
  };
  await expectNoRights(bo);
  expect(() => assignRole(database, ada, 'Bo', 'administrator')).toThrow(/needs a password/);
  await resetPassword(database, ada, 'Bo', 'secret');
  assignRole(database, ada, 'Bo', 'administrator');
  assignRole(database, bo, 'Ada', 'player');
  await expectNoRights(ada);
});

test('the last administrator keeps his profile, his role and a password', async () => {
  const { database, ada } = await household();
  expect(() => removeUser(database, ada, 'Ada')).toThrow(/last administrator/);
  expect(() => assignRole(database, ada, 'Ada', 'player')).toThrow(/last administrator/);
  await expect(editProfile(database, ada, named('Ada', ''))).rejects.toThrow(/needs a password/);
  expect(ownProfile(database, ada)).toMatchObject({ role: 'administrator', hasPassword: true });
});

test("a removed profile's identity doesn't pass to the next profile", async () => {
  const { database, ada, cy } = await household();
  removeUser(database, ada, 'Cy');
  await createUser(database, ada, named('Cy'), 'player');
  expect(() => logIn(database, cy)).toThrow('Your profile has been removed.');
});

test("favourites are each person's own, and follow a profile through a new name", async () => {
  const { database, ada, bo, cy } = await household();
  for (const username of ['Cy', 'ada', 'Cy']) markFavourite(database, bo, username, true);
  expect(() => markFavourite(database, bo, 'Bo', true)).toThrow(/other people/);
  await editProfile(database, cy, named('Cyd'));
  expect([favouritesOf(database, bo), favouritesOf(database, ada)]).toEqual([['Ada', 'Cyd'], []]);
  markFavourite(database, bo, 'Ada', false);
  removeUser(database, ada, 'Cyd');
  expect(favouritesOf(database, bo)).toEqual([]);
});
