import { expect, test } from 'vitest';
import {
  finishedGames,
  leaderboard,
  limitedProfiles,
  logIn,
  ownProfile,
  startGame,
  usageOf,
} from './index.ts';
import { household, playedRecord } from './testing/index.ts';

const RECORDS = { mancala: playedRecord('mancala'), mia: playedRecord('mia') };

function finish(database, game, profiles, places, tallies = {}) {
  const record = RECORDS[game];
  startGame(database, record, profiles).add(record.steps[0], true, {
    outcome: { ...record.outcome, places },
    tallies,
  });
}

const table = (...args) =>
  leaderboard(...args).map(
    ({ rank, username, wins, losses, draws }) => `${rank} ${username} ${wins}-${losses}-${draws}`,
  );

test('ranks by win percentage or by wins, in one game or all', async () => {
  const { database, ada, bo, cy } = await household();
  finish(database, 'mancala', [ada, bo], [1, 2]);
  finish(database, 'mancala', [bo, cy], [1, 1]);
  finish(database, 'mia', [undefined, bo], [2, 1]);
  finish(database, 'mia', [bo, undefined], [1, 2]);
  finish(database, 'mia', [cy, undefined, undefined], [3, 1, 1]);
  expect(table(database)).toEqual(['1 Ada 1-0-0', '2 Bo 2-1-1', '3 Cy 0-1-1']);
  expect(table(database, { by: 'wins' })).toEqual(['1 Bo 2-1-1', '2 Ada 1-0-0', '3 Cy 0-1-1']);
  expect(table(database, { game: 'mancala' })).toEqual(['1 Ada 1-0-0', '2 Bo 0-1-1', '2 Cy 0-0-1']);
  expect(table(database, { game: 'risk' })).toEqual([]);
  expect(limitedProfiles(database)[1]).toEqual({ username: 'Bo', winPercentage: 50 });
  expect(ownProfile(database, bo)).toMatchObject({
    overall: { games: 4, winPercentage: 50 },
    byGame: [
      { game: 'mancala', winPercentage: 0 },
      { game: 'mia', winPercentage: 100 },
    ],
  });
});

test("a login tells of everyone's games since the last one, and how the rank moved", async () => {
  const { database, ada, bo, cy } = await household();
  finish(database, 'mancala', [bo, ada], [1, 2]);
  expect(logIn(database, bo)).toEqual({ lastLogin: null, after: 0, upTo: 1, rankBefore: null, rank: 1 });
  finish(database, 'mia', [bo, cy], [2, 1]);
  finish(database, 'mancala', [], [1, 2]);
  const news = logIn(database, bo);
  expect(news).toEqual({ lastLogin: expect.any(Date), after: 1, upTo: 3, rankBefore: 1, rank: 2 });
  expect(finishedGames(database, news.after, news.upTo).map(({ game }) => game)).toEqual(['mancala', 'mia']);
  expect(logIn(database, bo)).toMatchObject({ after: 3, upTo: 3, rankBefore: 2, rank: 2 });
});

test('the administrator sees the most frequent logins, and the sums of the tallies', async () => {
  const { database, ada, cy } = await household();
  for (const who of [ada, cy, cy]) logIn(database, who);
  finish(database, 'mancala', [], [1, 2], { Reverse: 2, 'Half Hand': 1 });
  finish(database, 'mancala', [], [1, 2], { Reverse: 3 });
  expect(usageOf(database, ada)).toEqual({
    logins: [
      { username: 'Cy', count: 2 },
      { username: 'Ada', count: 1 },
    ],
    tallies: [
      { game: 'mancala', name: 'Half Hand', count: 1 },
      { game: 'mancala', name: 'Reverse', count: 5 },
    ],
  });
});
