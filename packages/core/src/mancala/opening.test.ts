import { expect, test } from 'vitest';
import { range, sum } from '../arrays.ts';
import { Match } from '../match.ts';
import { setupFor } from '../testing/index.ts';
import { mancala } from './game.ts';
import { MODES } from './settings.ts';

const startOf = (mode, stones, seed, holes = 6) =>
  new Match(
    mancala,
    setupFor(mancala, {
      set: [`mode=${mode}`, `stones=${stones}`, `holes=${holes}`, 'opening=random'],
      seed,
    }),
  ).view('public');

test.each(MODES)('a random opening of %s gives both sides the same row, of all their stones', (mode) => {
  for (const seed of range(64)) {
    const [holes, stones] = [1 + (seed % 8), 1 + (seed >> 3)];
    const start = startOf(mode, stones, seed, holes);
    expect(start.south).toHaveLength(holes);
    expect(start).toMatchObject({ north: start.south, stores: [0, 0], toMove: 'south' });
    expect(sum(start.south)).toBe(holes * stones);
    expect(Math.min(...start.south)).toBeGreaterThanOrEqual(0);
    expect(startOf(mode, stones, seed, holes)).toEqual(start);
  }
});

test.each([
  [1, 280],
  [4, 495],
])('with %i a hole, 500 seeds give at least %i different rows', (stones, least) => {
  const rows = new Set(range(500).map((seed) => String(startOf('kalah', stones, seed).south)));
  expect(rows.size).toBeGreaterThanOrEqual(least);
});
