import { Match, playOut, Purpose, range, Stream } from '@parlor/core';
import { mancala } from '@parlor/core/mancala';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { mancalaBots } from './index.ts';

const kindOf = (name) => mancalaBots.find((kind) => kind.name === name);
const matchOf = (mode, seed = 1) => new Match(mancala, setupFor(mancala, { set: [`mode=${mode}`], seed }));

function play(names, mode, seed) {
  const match = matchOf(mode, seed);
  playOut(
    match,
    names.map((name, seat) => kindOf(name).create(match.terms, seat)),
  );
  expect(match.steps.filter((step) => 'fault' in step)).toEqual([]);
  return match;
}

/** What the bot does as south, over several draws of its generator. */
function movesOf(name, mode, position, draws = 8) {
  const match = matchOf(mode);
  const view = { ...match.view(0), ...position };
  const bot = kindOf(name).create(match.terms, 0);
  const moves = range(draws).map((seed) => bot.decide(view, new Stream(seed, Purpose.decision)));
  return [...new Set(moves)];
}

test('random makes every legal move', () => {
  expect(movesOf('random', 'arcade', { south: [1, 0, 0, 2, 0, 0] }, 100)).toHaveLength(8);
});

test('greedy takes the most stones, and spends only a power-up that gains', () => {
  expect(movesOf('greedy', 'kalah', { south: [1, 0, 0, 0, 0, 1] })).toEqual([{ hole: 1 }]);
  const north = [1, 0, 0, 0, 0, 0];
  expect(movesOf('greedy', 'arcade', { south: [1, 0, 0, 0, 0, 1], north })).toEqual([
    { hole: 6, powerUps: ['double-points'] },
  ]);
});

test.each(['easy', 'medium', 'hard'])('%s saves a hole that is about to be captured', (name) => {
  const position = { south: [1, 0, 0, 0, 12, 0], north: [1, 0, 0, 0, 0, 0] };
  expect(movesOf(name, 'kalah', position, 2)).toEqual([{ hole: 5 }]);
});

test.each([
  [[1, 1, 1, 0, 0, 2], [0, 1, 1, 0, 0, 1], [23, 17], 3],
  [[2, 1, 1, 0, 0, 3], [0, 2, 0, 0, 2, 1], [22, 14], 6],
  [[1, 0, 0, 0, 3, 1], [2, 0, 0, 2, 0, 0], [21, 18], 6],
])('hard finds the one best move of the ending %j against %j', (south, north, stores, hole) => {
  expect(movesOf('hard', 'traditional', { south, north, stores, points: stores }, 2)).toEqual([{ hole }]);
});

test.each(['easy', 'medium', 'hard'])('%s uses its power-ups', (name) => {
  const { steps } = play([name, 'random'], 'arcade', 1);
  expect(steps.flatMap(({ seat, action }) => (seat === 0 && action.powerUps) || [])).toHaveLength(2);
});
