import { placesBy, range } from '@parlor/core';
import { expect, test } from 'vitest';
import { packOutcome, Schedule, seatedIn } from '../runs/index.ts';
import { TournamentTally } from './tally.ts';
import { imagine, playersRated, runOf } from '../runs/testing/index.ts';

const BOTS = ['greedy', 'cautious', 'random', 'easy'];
const sweep = (seated) => seated.map((player) => -player);
const allDrawn = (seated) => seated.map(() => 0);
const summaryOf = (players, gamesEach, merits, options = {}) =>
  imagine(runOf('farkle', BOTS.slice(0, players), { gamesEach, ...options }), merits).summary();

const extremes = [2, 4].flatMap((players) =>
  [1, 4, 5, 4000].flatMap((games) =>
    [sweep, allDrawn].map((merits) => [merits.name, players, games, merits]),
  ),
);

test.each(extremes)(
  '%s of %d players in %d games gives finite figures inside wide intervals',
  (_, players, games, merits) => {
    const summary = summaryOf(players, games, merits);
    JSON.stringify(summary, (key, value) => {
      if (typeof value === 'number') expect(Number.isFinite(value), key).toBe(true);
      for (const figure of ['share', 'elo']) {
        if (value?.[figure] === undefined) continue;
        const [low, high] = value[`${figure}Interval`];
        expect(low < high && low <= value[figure] && value[figure] <= high, JSON.stringify(value)).toBe(true);
      }
      return key === 'results' ? undefined : value;
    });
  },
);

test('a draw is split among those who drew', () => {
  const { standings, results } = summaryOf(3, 6, (seated) => seated.map((player) => Number(player < 2)));
  expect(standings.map(({ wins, draws, losses, share }) => [wins, draws, losses, share])).toEqual([
    [0, 6, 0, 0.5],
    [0, 6, 0, 0.5],
    [0, 0, 6, 0],
  ]);
  expect(results[0].winner).toBeNull();
});

test("a first seat that always wins is the seat's doing, not a player's", () => {
  const { standings, bySeat, headToHead } = summaryOf(4, 24, (seated) => seated.map((_, seat) => -seat));
  expect(bySeat.map(({ share }) => share)).toEqual([1, 0, 0, 0]);
  expect(standings.map(({ share }) => share)).toEqual(range(4).fill(0.25));
  expect(headToHead.map(({ share }) => share)).toEqual(range(12).fill(0.5));
});

test('a fault is charged to the player in that seat', () => {
  const tally = new TournamentTally(runOf('farkle', ['greedy', 'random'], { gamesEach: 1 }));
  const outcomes = [];
  packOutcome(outcomes, 0, { places: [1, 2], scores: [0, 0], turns: 1, cutOff: false }, [1]);
  tally.addBatch({ index: 0, firstBlock: 0, blocks: 1 }, { outcomes });
  const { standings, results } = tally.summary();
  expect(standings.map(({ faults }) => faults)).toEqual([0, 1]);
  expect(results[0].faults).toEqual([standings[1].player]);
});

test('past 10,000 games the results are dropped, and the history stays short and even', () => {
  expect(summaryOf(2, 10_000, sweep).results).toHaveLength(10_000);
  const { results, overTime } = summaryOf(2, 10_001, sweep);
  expect(results).toBeUndefined();
  expect(overTime.map(({ games }) => games)).toEqual([...range(39).map((step) => 256 * (step + 1)), 10_001]);
});

test.each([
  [2, 2, sweep, 'It is too early to tell whether greedy or cautious is better.'],
  [2, 40, sweep, 'greedy is better than cautious: +763 Elo (+287 to +∞).'],
  [3, 30, sweep, 'greedy is better than every other player.'],
  [3, 30, allDrawn, 'Every game was drawn.'],
  [
    3,
    60,
    playersRated([0, 0, -900]),
    /^\w+ is better than random\. It is too early to tell whether \w+ or \w+ is better\.$/,
  ],
])('%d players after %d games are summed up in words', (players, games, merits, words) => {
  expect(summaryOf(players, games, merits).conclusion).toMatch(words);
});

const copiesAfter = (gamesEach, merits, options = {}) =>
  imagine(runOf('farkle', ['greedy', 'greedy'], { gamesEach, ...options }), merits).summary();

test.each([
  [40, [1, 0], /^Moving first is an advantage: seat 1 has 100\.0% of the wins \(\d+\.\d–100\.0%\)\.$/],
  [40, [0, 1], /^Moving first is a handicap: seat 1 has 0\.0%/],
  [2, [1, 0], /^It is too early to tell whether moving first matters/],
])('%d games among copies that end %j are summed up by seat', (games, scores, words) => {
  expect(copiesAfter(games, () => scores).conclusion).toMatch(words);
});

test("a game that copies play again in the next rotation counts once in a seat's interval", () => {
  const bySeed = (_, seed) => [seed % 2, 0.5];
  const halfWidth = (independent) => {
    const [low, high] = copiesAfter(4000, bySeed, { independent }).bySeat[0].shareInterval;
    return (high - low) / 2;
  };
  expect(halfWidth(false)).toBeCloseTo(1.96 * Math.sqrt(0.25 / 2000), 3);
  expect(halfWidth(true)).toBeCloseTo(1.96 * Math.sqrt(0.25 / 4000), 2);
});

test("a margin is a player's score less the best other's, whichever seat that is", () => {
  const { standings, draws } = summaryOf(3, 6, (seated) => seated.map((player) => [50, 30, -5][player]));
  expect(standings.map(({ meanScore, margin }) => [meanScore, margin])).toEqual([
    [50, 20],
    [30, -20],
    [-5, -55],
  ]);
  expect(draws).toBe(0);
  const tied = summaryOf(3, 6, (seated) => seated.map((player) => [9, 9, 2][player]));
  expect([tied.draws, ...tied.standings.map(({ margin }) => margin)]).toEqual([6, 0, 0, -7]);
});

/** Of a duel whose games took so many turns, each won by as many points by the first player named. */
function summaryOfLengths(lengths) {
  const run = runOf('farkle', ['greedy', 'random'], { gamesEach: lengths.length });
  const [schedule, tally, outcomes] = [new Schedule(run), new TournamentTally(run), []];
  lengths.forEach((turns, game) => {
    const scores = seatedIn(schedule.blockAt(game >> 1), game % 2).map((player) => (player ? 0 : turns));
    packOutcome(outcomes, game, { places: placesBy(scores), scores, turns, cutOff: turns > 40 }, []);
  });
  tally.addBatch({ index: 0, firstBlock: 0, blocks: schedule.blocks }, { outcomes });
  return tally.summary();
}

test('the intervals of length and margin count blocks, not games', () => {
  const { turns, standings } = summaryOfLengths([8, 12, 20, 20, 25, 35]);
  // The blocks' means are 10, 20 and 30, and t is 4.3027 at two degrees of freedom.
  const reach = (4.3027 * 10) / Math.sqrt(3);
  expect(turns).toEqual({ mean: 20, meanInterval: [0, expect.closeTo(20 + reach)], median: 20, max: 35 });
  expect(standings[0].marginInterval).toEqual([expect.closeTo(20 - reach), expect.closeTo(20 + reach)]);
});

test('one whole block gives no interval, and a short one still counts for the length', () => {
  const { turns, cutOff, standings } = summaryOfLengths([4, 6, 50]);
  expect([turns, cutOff]).toEqual([{ mean: 20, meanInterval: null, median: 6, max: 50 }, 1]);
  expect(standings[0]).toMatchObject({ margin: 20, marginInterval: null });
});
