import { range, sum } from '@parlor/core';
import { expect, test } from 'vitest';
import { ELO_PER_LOG_ODDS, shareAtElo } from '../statistics/index.ts';
import { imagine, playersRated, runOf } from '../runs/testing/index.ts';

const RUNS = 1000;
const BLOCKS = 60;

const covers = ([low, high], truth) => Number(low <= truth && truth <= high);

test.each([[[30, -30]], [[90, 10, -20, -80]]])(
  'intervals cover the truth 93 to 97 times in 100 for %j',
  (elos) => {
    const seats = elos.length;
    const run = runOf(
      'farkle',
      elos.map(() => 'random'),
      { gamesEach: BLOCKS * seats },
    );
    const strengths = elos.map((elo) => Math.exp(elo / ELO_PER_LOG_ODDS));
    const covered = { share: 0, elo: 0, headToHead: 0, seat: 0 };
    for (const seed of range(RUNS)) {
      const { standings, headToHead, bySeat } = imagine({ ...run, seed }, playersRated(elos)).summary();
      const first = standings.find(({ player }) => player === 'random');
      covered.share += covers(first.shareInterval, strengths[0] / sum(strengths));
      covered.elo += covers(first.eloInterval, elos[0]);
      covered.headToHead += covers(headToHead[0].shareInterval, shareAtElo(elos[0] - elos[1]));
      covered.seat += covers(bySeat[0].shareInterval, 1 / seats);
    }
    for (const [what, count] of Object.entries(covered)) {
      expect(count / RUNS, what).toBeGreaterThanOrEqual(0.93);
      expect(count / RUNS, what).toBeLessThanOrEqual(0.97);
    }
  },
);

test.each([
  [2, 0, 'H0'],
  [2, 50, 'H1'],
  [4, 0, 'H0'],
  [4, 50, 'H1'],
])(
  'with %d seats and a lead of %d the sequential test errs at most 65 times in 1,000',
  (seats, lead, right) => {
    const run = runOf('farkle', ['greedy', 'random'], {
      seats,
      gamesEach: 100_000,
      sprt: { elo0: 0, elo1: 50 },
    });
    const elos = range(seats).map((player) => (player === 0 ? lead : 0));
    const wrong = range(RUNS).filter(
      (seed) => imagine({ ...run, seed }, playersRated(elos)).sprtState().verdict !== right,
    );
    expect(wrong.length / RUNS).toBeLessThanOrEqual(0.065);
  },
);

test('in a class of equals, the luckiest is seldom called better than another', () => {
  const [elos, runs] = [range(24).map(() => 0), 100];
  const copies = runOf('farkle', Array(elos.length).fill('random'), { seats: 2, gamesEach: 4 });
  const run = { ...copies, players: copies.players.map((seating) => ({ ...seating, player: seating.name })) };
  const wrong = range(runs).filter((seed) =>
    imagine({ ...run, seed }, playersRated(elos))
      .summary()
      .conclusion.includes('is better than'),
  );
  expect(wrong.length / runs).toBeLessThanOrEqual(0.05);
});
