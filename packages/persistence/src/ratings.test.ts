import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { fraction, PERSON, Purpose, range, Stream } from '@parlor/core';
import { anchorsOf, nearestAnchor } from '@parlor/core/ratings';
import { scratchFolder } from '@parlor/platform/testing';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { DATABASE_FILE, leaderboard, ratingChange, ratingOf, removeUser } from './index.ts';
import { NEWCOMER, ratingFrom, skillsAfter } from './skill.ts';
import { household, scratchDatabase, storeRanking } from './testing/index.ts';

const order = (database, game) =>
  leaderboard(database, { game, by: 'rating' }).map(({ rank, username }) => `${rank} ${username}`);

test('a first win over random proves little, and does not top the rating', async () => {
  const { database, ada, bo, cy } = await household();
  const { id } = storeRanking(database, 'yatzy', [ada, 'random']);
  for (const table of [
    [bo, 'medium'],
    ['medium', bo],
    ['hard', bo],
  ])
    storeRanking(database, 'yatzy', table);
  storeRanking(database, 'yatzy', [cy, 'master']);
  expect(leaderboard(database, { game: 'yatzy' }).at(-1).username).toBe('Bo');
  expect(order(database, 'yatzy')).toEqual(['1 Cy', '2 Bo', '3 Ada']);
  expect(ratingChange(database, ada, id)).toMatchObject({ provisional: true, ratedGames: 1 });
  expect(ratingChange(database, ada, id).change).toBeLessThan(40);
  for (let game = 0; game < 100; game++) storeRanking(database, 'yatzy', [ada, 'random']);
  expect(ratingOf(database, ada, 'yatzy').provisional).toBe(true);
  expect(ratingChange(database, ada, id)).toBeUndefined();
});

test.each(['risk', 'farkle', 'yatzy', 'mia', 'mancala'])(
  'in %s a settled rating is above a first win over any bot, however low it is',
  async (game) => {
    const { database, ada, bo } = await household();
    const { bot: weak, rating } = anchorsOf(game).find((anchor) => anchor.rating > 1100);
    for (const round of range(30)) storeRanking(database, game, round % 2 ? [bo, weak] : [weak, bo]);
    storeRanking(database, game, [ada, 'master']);
    expect(order(database, game)).toEqual(['1 Bo', '2 Ada']);
    expect(Math.abs(ratingOf(database, bo, game).rating - rating)).toBeLessThan(100);
  },
);

test('several seats and draws are rated, and each game has its own list', async () => {
  const { database, ada, bo, cy } = await household();
  storeRanking(database, 'mia', [cy, 'sceptic', bo, ada]);
  storeRanking(database, 'mancala', [ada, bo], { places: [1, 1] });
  expect(order(database)).toEqual(['1 Ada', '1 Bo', '1 Cy', '2 Bo', '3 Ada']);
  expect(ratingOf(database, ada, 'mancala').rating).toBe(NEWCOMER.mu);
  expect(ratingOf(database, ada, 'mancala').uncertainty).toBeLessThan(2 * NEWCOMER.sigma);
  removeUser(database, ada, 'Cy');
  expect(order(database, 'mia')).toEqual(['1 Bo', '2 Ada']);
});

test('guests, outside bots, cheaters, the bots of a game file and bots in a game cut short rate nobody', async () => {
  const { database, ada, bo } = await household();
  for (const rival of [PERSON, 'mine', 'master#outside', 'constructor'])
    storeRanking(database, 'risk', [ada, rival]);
  storeRanking(database, 'risk', [ada, 'hard', 'cheater']);
  storeRanking(database, 'risk', [ada, 'master'], { cutOff: true });
  storeRanking(database, 'pig', [ada, 'search']);
  expect(order(database)).toEqual([]);
  storeRanking(database, 'pig', [bo, 'random', ada]);
  expect(order(database)).toEqual(['1 Bo', '2 Ada']);
  storeRanking(database, 'risk', [PERSON, ada, 'mine', 'easy']);
  storeRanking(database, 'risk', [bo, 'easy']);
  expect(ratingOf(database, ada, 'risk')).toEqual(ratingOf(database, bo, 'risk'));
});

test('beating master counts for less where the rules leave less to skill', async () => {
  const { database, ada, bo } = await household();
  storeRanking(database, 'yatzy', [ada, 'master'], { settings: { order: 'free' } });
  storeRanking(database, 'yatzy', [bo, 'master'], { settings: { order: 'forced' } });
  expect(order(database, 'yatzy')).toEqual(['1 Ada', '2 Bo']);
});

test('the games of the released Parlor are rated as if they ended today, but for its outside bots', async () => {
  const folder = scratchFolder();
  copyFileSync(new URL(`fixtures/0.1.0/${DATABASE_FILE}`, import.meta.url), join(folder, DATABASE_FILE));
  const old = new DatabaseSync(join(folder, DATABASE_FILE));
  const { database: fresh, ada } = await household();
  const { id: profile, username } = old.prepare('SELECT id, username FROM profiles').get();
  const before = old.prepare('SELECT DISTINCT game FROM totals WHERE profile = ?').all(profile);
  old.exec("DELETE FROM seats WHERE game_id IN (SELECT id FROM games WHERE game = 'yatzy'); BEGIN");
  // More than are read at once. Yatzy had no `hard` then.
  for (const index of range(1600)) {
    const bot = ['greedy', 'master', 'hard'][index % 3];
    const places = index % 5 < 2 ? [1, 2] : [2, 1];
    const frame = JSON.stringify({ settings: {}, seats: [{ player: PERSON }, { player: bot }] });
    const id = old.prepare("INSERT INTO games VALUES (NULL, 'yatzy', '[]', ?)").run(frame).lastInsertRowid;
    old.prepare('INSERT INTO seats VALUES (?, 0, ?)').run(id, profile);
    old
      .prepare("INSERT INTO results VALUES (NULL, ?, 0, ?, NULL, '{}')")
      .run(id, JSON.stringify({ places, cutOff: false }));
    if (bot !== 'hard') storeRanking(fresh, 'yatzy', [ada, bot], { places });
  }
  old.exec('COMMIT');
  old.close();
  const rows = leaderboard(await scratchDatabase(folder), { by: 'rating' });
  const own = rows.filter((row) => row.username === username);
  expect(own.map(({ game }) => game)).toEqual(before.map(({ game }) => game));
  expect(own.at(-1)).toMatchObject({ ...ratingOf(fresh, ada, 'yatzy'), game: 'yatzy', ratedGames: 1067 });
  expect(leaderboard(await scratchDatabase(folder), { by: 'rating' })).toEqual(rows);
});

/** A player of that true rating meets the suggested bot 30 times, and wins as often as Elo's scale says. */
function simulated(game, strength, luck) {
  const anchors = anchorsOf(game);
  let skill = NEWCOMER;
  for (const played of range(30)) {
    const { rating, standardError } = nearestAnchor(anchors, ratingFrom(skill, played));
    const won = fraction(luck) < 1 / (1 + 10 ** ((rating - strength) / 400));
    [skill] = skillsAfter([skill, { mu: rating, sigma: standardError }], won ? [1, 2] : [2, 1]);
  }
  return ratingFrom(skill, 30);
}

// A little below the shares that docs/ratings.md gives.
test.each([
  [50, 0.66],
  [100, 0.78],
  [200, 0.96],
  [300, 0.99],
])('after 30 games, players %i points apart are in the right order', (gap, least) => {
  const luck = new Stream(gap, Purpose.sample);
  const strengths = [1500 - gap / 2, 1500 + gap / 2];
  const pairs = range(500).map(() => strengths.map((strength) => simulated('yatzy', strength, luck)));
  const share = (holds) => pairs.filter(holds).length / pairs.length;
  const proved = ({ rating, uncertainty }) => rating - uncertainty;
  expect(share(([weak, strong]) => proved(strong) > proved(weak))).toBeGreaterThanOrEqual(least);
  expect(
    share(([{ rating, uncertainty }]) => Math.abs(rating - strengths[0]) <= uncertainty),
  ).toBeGreaterThan(0.93);
  expect(share((pair) => pair.some(({ provisional }) => provisional))).toBe(0);
});
