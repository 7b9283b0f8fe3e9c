import { fraction, Purpose, range, Stream, sum } from '@parlor/core';
import { expect, test } from 'vitest';
import { widened, Z_95 } from '../statistics/index.ts';
import { GAMES } from '../testing/index.ts';
import { compareCells, imbalanceOf } from './comparison.ts';

const GAMES_EACH = 2500;

function seatsWith(shares) {
  return shares.map((share) => {
    const reach = Z_95 * Math.sqrt((share * (1 - share)) / GAMES_EACH);
    return { games: GAMES_EACH, share, shareInterval: [share - reach, share + reach] };
  });
}

function cellWith(id, shares, mean = 10, facts = {}) {
  const bySeat = seatsWith(shares);
  return {
    ...{ values: { id }, seats: shares.length, games: GAMES_EACH, distinctGames: 1000, repeatedGames: 0 },
    ...{ bySeat, ...imbalanceOf(bySeat), turns: { mean, meanInterval: [mean - 0.1, mean + 0.1] } },
    ...{ draws: 0, cutOff: 0, forfeits: 0, ...facts },
  };
}

const compare = (cells) => compareCells(GAMES.farkle, cells, '');

test('an interval is widened to the deviations of a table of the normal distribution', () => {
  expect(widened(0, [-Z_95, Z_95], 1)).toEqual([-Z_95, Z_95]);
  expect(widened(0, [-Z_95, Z_95], 5)[1]).toBeCloseTo(2.5758, 2);
  expect(widened(0, [-Z_95, Z_95], 500)[1]).toBeCloseTo(3.8906, 2);
});

test('an imbalance is the same at any table, whichever seat is uneven and which way', () => {
  for (const shares of [
    [0.55, 0.45],
    [0.275, 0.25, 0.24, 0.235],
    [0.35, 0.35, 0.3],
  ])
    expect(imbalanceOf(seatsWith(shares)).imbalance).toBeCloseTo(0.1);
  expect(imbalanceOf(seatsWith([0.51, 0.49])).imbalanceInterval).toEqual([0, expect.closeTo(0.0592, 3)]);
});

test('a cell is named when it stands apart, and lengths are compared at one size of table', () => {
  const { conclusion, fairest, shortest } = compare([
    cellWith(1, [0.5, 0.5], 12),
    cellWith(2, [0.6, 0.4], 9),
    cellWith(3, [0.45, 0.3, 0.25], 5),
    cellWith(4, [0.45, 0.3, 0.25], 5.1),
  ]);
  expect(fairest).toEqual([{ id: 1 }]);
  expect(shortest).toEqual([
    { seats: 2, cells: [{ id: 2 }] },
    { seats: 3, cells: [{ id: 3 }, { id: 4 }] },
  ]);
  expect(conclusion).toMatch(
    /^The fairest is id=1,.*\nThe shortest at 2 seats is id=2,.*\nThe games show no cell at 3 seats/,
  );
});

test('a lead that shows between two cells does not show among forty', () => {
  const cells = range(40).map((id) => cellWith(id, id === 0 ? [0.55, 0.45] : [0.595, 0.405]));
  expect(compare(cells.slice(0, 2)).fairest).toHaveLength(1);
  expect(compare(cells).fairest).toHaveLength(40);
});

test('a cell that forfeits decided is not called the shortest, and draws and the limit are told of', () => {
  const { shortest, conclusion } = compare([
    cellWith(1, [0.5, 0.5], 1, { forfeits: GAMES_EACH }),
    cellWith(2, [0.5, 0.5], 9, { draws: 2000, cutOff: 2000 }),
    cellWith(3, [0.5, 0.5], 12),
  ]);
  expect(shortest[0].cells).toEqual([{ id: 2 }]);
  expect(conclusion).toMatch(/forfeits decided.*\n.*limit on turns.*\n.*most games were drawn/);
});

test.each([2, 4])('among equally fair cells of %d seats, luck seldom rules one out', (seats) => {
  const luck = new Stream(1, Purpose.deal);
  const normal = () => Math.sqrt(-2 * Math.log(1 - fraction(luck))) * Math.cos(2 * Math.PI * fraction(luck));
  const shares = () => {
    const noise = range(seats).map(() => normal() / Math.sqrt(seats * GAMES_EACH));
    return noise.map((own) => 1 / seats + own - sum(noise) / seats);
  };
  const sweeps = range(400).map(() => range(12).map((id) => cellWith(id, shares())));
  const uneven =
    sweeps.flat().filter(({ imbalanceInterval: [low] }) => low > 0).length / sweeps.flat().length;
  expect(uneven).toBeGreaterThan(0.03);
  expect(uneven).toBeLessThan(0.06);
  expect(sweeps.filter((cells) => compare(cells).fairest.length < 12).length).toBeLessThan(20);
});
