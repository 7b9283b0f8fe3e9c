import { Match, playOut, range, sum } from '@parlor/core';
import { mancala } from '@parlor/core/mancala';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { mancalaBots } from './index.ts';

const MODES = ['traditional', 'arcade', 'kalah'];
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

test.each(
  MODES.flatMap((mode) => [
    ['greedy', 'random', mode, 40],
    ['easy', 'greedy', mode, 40],
    ['medium', 'easy', mode, 6],
    ['hard', 'medium', mode, 2],
  ]),
)('%s outscores %s in the %s game', { timeout: 60_000 }, (stronger, weaker, mode, pairs) => {
  const margins = range(pairs).map((seed) => {
    const first = play([stronger, weaker], mode, seed + 1).outcome.scores;
    const second = play([weaker, stronger], mode, seed + 1).outcome.scores;
    return first[0] - first[1] + second[1] - second[0];
  });
  expect(sum(margins)).toBeGreaterThan(0);
});
