import { expect, test } from 'vitest';
import { range, sum } from '../arrays.ts';
import { Match } from '../match.ts';
import { setupFor } from '../testing/index.ts';
import { mancala } from './game.ts';
import { MODES } from './settings.ts';

const startOf = (mode, stones, seed) =>
  new Match(
    mancala,
    setupFor(mancala, { set: [`mode=${mode}`, `stones=${stones}`, 'opening=random'], seed }),
  ).view('public');

test.each(MODES)('a random opening of %s gives both sides the same row, of all their stones', (mode) => {
  for (let stones = 1; stones <= 8; stones++) {
    const start = startOf(mode, stones, stones);
    expect(start).toMatchObject({ north: start.south, stores: [0, 0], toMove: 'south' });
    expect(sum(start.south)).toBe(6 * stones);
    expect(Math.min(...start.south)).toBeGreaterThanOrEqual(0);
    expect(startOf(mode, stones, stones)).toEqual(start);
  }
});

test.each([
  [1, 280],
  [4, 495],
])('with %i a hole, 500 seeds give at least %i different rows', (stones, least) => {
  const rows = new Set(range(500).map((seed) => String(startOf('kalah', stones, seed).south)));
  expect(rows.size).toBeGreaterThanOrEqual(least);
});
