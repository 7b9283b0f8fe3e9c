import { accept } from '@parlor/core';
import { household, playedRecord, storeGame } from '@parlor/persistence/testing';
import { scratchReviewer } from '@parlor/table/testing';
import { expect, test } from 'vitest';
import { openApp, openTable } from '../testing/index.tsx';
import { ProfilePage } from './profile-page.tsx';

test('the profile leads to its progress, which fills in as the coach reviews', async () => {
  const { database, bo } = await household();
  storeGame(database, playedRecord('farkle', 1, ['target=1000']), [bo]);
  for (const seed of [1, 2, 3, 4]) storeGame(database, playedRecord('mia', seed), [bo]);
  const app = await openApp(<ProfilePage user={{ who: bo, news: {} }} />, { database: accept(database) });
  await app.press('p');
  await app.until('The coach has 5 games of yours still to review.');
  await scratchReviewer(database).catchUp();
  expect(await app.until('Hinted moves do not count')).toMatch(
    /Games +4[^]*Luck a game[^]*│.*█[^]*4 games, \d{4}-[^]*Personal bests.*What cost you most[^]*Highest score/,
  );
  await app.press('right');
  expect(app.text()).toContain('percentage points (estimates)');
});

test('the result is there at once, and the coach adds to it', async () => {
  const { database } = await household();
  let answer;
  const reviewer = { debrief: () => new Promise((resolve) => (answer = resolve)) };
  const app = await openTable('mia', {
    players: ['you', 'you', 'you'],
    database: accept(database),
    services: { reviewer },
  });
  await app.until('Mia');
  await app.press('r', 'y', 'r', 'y');
  await app.until('The coach is looking at your game');
  const lines = [0, 1, 2].flatMap((seat) =>
    [1, 2, 3, 4, 5].map((place) => ({ seat, kind: 'best', text: `Line ${seat}.${place}` })),
  );
  answer(lines);
  // All three get their first lines, and the dialog stays whole.
  expect(await app.until('Line 2.1')).toMatch(/Line 0\.2[^]*Line 1\.2[^]*Line 2\.2[^]*Not ranked[^]*╰/);
  expect(app.text()).not.toContain('Line 0.5');
});
