import { accept } from '@parlor/core';
import { latestResult } from '@parlor/persistence';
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
  ['Not ranked: a hint, undo, replay, open cards or a stand-in was used.', true, ['h', 'enter', 'escape']],
])('the result says: %s', async (standing, withProfile, keys) => {
  const { database, ada } = await household();
  const app = await openTable('farkle', {
    players: ['you', 'cautious'],
    set: ['target=1000'],
    maxTurns: 2,
    database: accept(database),
    profiles: withProfile ? [ada] : [],
  });
  await app.until('Ways to keep');
  await app.press(...keys, 'down', 'b');
  expect(await app.until('r rematch')).toContain(standing);
});

test('r asks before it resigns, Enter plays on, and y loses the game', async () => {
  const app = await openTable('yatzy', { players: ['you', 'greedy'] });
  await app.until('h hint');
  await app.press('r');
  expect(app.text()).toMatch(/Resign\?[^]*Player 1[^]*counts as a loss/);
  await app.press('enter');
  expect(app.text()).not.toContain('Resign?');
  await app.press('r', 'y');
  expect(await app.until('r rematch')).toMatch(/greedy wins[^]*Player 1 resigned\./);
  await app.press('s', 'end');
  await app.until('Player 1 resigns.');
});

test('at a shared keyboard the one who resigns is chosen, and the others play on', async () => {
  const app = await openTable('farkle', { players: ['you', 'you', 'you'] });
  await app.until('h hint');
  await app.press('r', 'down');
  const [, name] = /▸ (Player \d)/.exec(app.text().slice(app.text().indexOf('Resign?')));
  await app.press('y');
  expect(await app.until(`${name} resigns.`)).toContain('h hint');
});

test('a rematch takes the next seed, and is stored as a game of its own', async () => {
  const app = await openTable('mancala', { players: ['you', 'random'], services: { newSeed: () => 77 } });
  for (const seed of [1, 77]) {
    await app.until('h hint');
    await app.press('r', 'y');
    await app.until(`seed ${seed} `);
    await app.press('r');
  }
  expect(latestResult(app.database)).toBe(2);
});
