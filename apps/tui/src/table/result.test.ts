import { accept } from '@parlor/core';
import { household } from '@parlor/persistence/testing';
import { expect, test } from 'vitest';
import { openTable } from '../testing/index.tsx';

test.each([
  ['Mia counts rounds', 'mia', { players: ['honest', 'sceptic'] }, /─ \w+ wins ─[^]*Over in round \d+/],
  [
    'a game played alone has a score',
    'yatzy',
    { players: ['greedy'] },
    /─ greedy scores (\d+) ─[^]*greedy +\1/,
  ],
  [
    'a game that was cut off has a leader',
    'farkle',
    { players: ['easy', 'cautious'], maxTurns: 2 },
    /─ \w+ is ahead at the limit ─[^]*The limit ended it in turn 2/,
  ],
])('%s', async (_, game, options, result) => {
  const app = await openTable(game, options);
  expect(await app.until('r rematch')).toMatch(result);
});

test.each([
  ['It counts on the leaderboard.', true, []],
  ['Not ranked: nobody played with a profile.', false, []],
  ['Not ranked: a hint or undo was used.', true, ['h', 'enter', 'escape']],
])('the result says: %s', async (standing, withProfile, keys) => {
  const { database, ada } = await household();
  const app = await openTable('farkle', {
    players: ['you', 'cautious'],
    set: ['target=1000'],
    maxTurns: 2,
    database: accept(database),
    profiles: withProfile ? [ada] : [],
  });
  await app.until('three fives');
  await app.press(...keys, 'b');
  expect(await app.until('r rematch')).toContain(standing);
});
