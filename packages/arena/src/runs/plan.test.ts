import { range } from '@parlor/core';
import { expect, test } from 'vitest';
import { planRun } from './plan.ts';
import { runOf, requestFor } from './testing/index.ts';

const sprt = { elo0: 0, elo1: 10 };
const randoms = (count) => range(count).map(() => 'random');

test.each([
  ['farkle', randoms(1), {}, 'A tournament takes 2 to 100 players, not 1.'],
  ['mancala', randoms(3), { seats: 3 }, 'has 2 seats, not 3.'],
  ['farkle', randoms(2), { seats: 3 }, '3 seats need at least 3 players, not 2.'],
  ['farkle', randoms(40), {}, 'more than the limit of 100,000 tables of 6.'],
  ['farkle', randoms(3), { seats: 2, gamesEach: 1e9 }, 'That makes 3,000,000,000 games'],
  ['farkle', ['greedy', 'random', 'easy'], { sprt }, 'A sequential test takes two players'],
  ['mancala', randoms(3), { sprt }, 'A sequential test takes two players'],
  ['yatzy', randoms(2), { maxTurns: 5 }, 'Yatzy has no limit on turns to set.'],
])('refuses %s case %#', (game, players, options, reason) => {
  expect(planRun(requestFor(game, players, options)).reason).toContain(reason);
});

test('a table seats as many as the game allows', () => {
  expect([runOf('mancala', randoms(5)).seats, runOf('farkle', randoms(5)).seats]).toEqual([2, 5]);
});

test('copies of the baseline fill the table of a sequential test', () => {
  const { players } = runOf('farkle', ['greedy', 'random'], { seats: 4, sprt });
  expect(players.map(({ name }) => name)).toEqual(['greedy', 'random', 'random#2', 'random#3']);
});
