import { range } from '@parlor/core';
import { expect, test } from 'vitest';
import { batchesOf, jobFor } from './batch.ts';
import { Schedule, seatedIn } from './schedule.ts';
import { runOf } from './testing/index.ts';

function gamesOf({ players = 4, seats = players, maps = 0, gamesEach = 24, independent = false }) {
  const schedule = new Schedule({
    players: range(players),
    maps: range(maps),
    seats,
    gamesEach,
    independent,
    seed: 7,
  });
  const games = range(schedule.blocks).flatMap((index) => {
    const block = schedule.blockAt(index);
    return range(block.games).map((rotation) => ({
      index,
      map: block.map,
      seated: seatedIn(block, rotation),
      seed: schedule.seedOf(block, rotation),
    }));
  });
  expect(games).toHaveLength(schedule.games);
  return games;
}

function countsOf(keys) {
  const counts = new Map();
  for (const key of keys) counts.set(String(key), (counts.get(String(key)) ?? 0) + 1);
  return [...counts.values()];
}

test('a block is one seed, with each player once in each seat', () => {
  const games = gamesOf({ players: 5, seats: 3, maps: 2, gamesEach: 6 });
  expect(countsOf(games.map(({ seed }) => seed))).toEqual(range(40).fill(3));
  expect(countsOf(games.map(({ seed, index }) => [seed, index]))).toHaveLength(40);
  const sittings = games.flatMap(({ seed, seated }) => seated.map((player, seat) => [seed, player, seat]));
  expect(new Set(countsOf(sittings))).toEqual(new Set([1]));
});

test.each([
  [3, 6],
  [4, 24],
  [5, 120],
])('%d players sit in all %d orders before any comes again', (players, orders) => {
  expect(countsOf(gamesOf({ players, gamesEach: orders }).map(({ seated }) => seated))).toHaveLength(orders);
});

test('every table plays exactly the games asked for on every map, though the last block is short', () => {
  const games = gamesOf({ players: 6, seats: 3, maps: 2, gamesEach: 7 });
  expect(countsOf(games.map(({ map, seated }) => [map, ...seated.toSorted()]))).toEqual(range(40).fill(7));
});

test('independent games have a seed each', () => {
  expect(countsOf(gamesOf({ maps: 2, independent: true }).map(({ seed }) => seed))).toHaveLength(48);
});

test('batches cover the blocks once, start small and stay bounded', () => {
  const batches = [...batchesOf(runOf('mancala', ['random', 'random'], { gamesEach: 5_000_001 }))];
  const end = batches.reduce(
    (next, { firstBlock, blocks }) => (firstBlock === next ? next + blocks : NaN),
    0,
  );
  expect(end).toBe(2_500_001);
  expect(batches[0].blocks).toBe(1);
  expect(Math.max(...batches.map(({ blocks }) => blocks))).toBe(512);
});

test('a job carries only the maps that it is played on', () => {
  const maps = ['a', 'b', 'c'].map((name) => ({ name, board: name }));
  const run = { ...runOf('risk', ['random', 'random']), maps };
  expect(jobFor(run, { index: 0, firstBlock: 2, blocks: 2 }).maps).toEqual(['a', null, 'c']);
});
