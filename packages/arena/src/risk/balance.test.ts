import { Match, playOut, range } from '@parlor/core';
import { builtInMap } from '@parlor/core/risk';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { riskDefinition as game } from '../games/risk.ts';
import { botFor, lineUp } from '../lineup.ts';
import { required } from '../options.ts';
import { batchesOf, packOutcome, planRun, playBatch, playRun, Schedule } from '../runs/index.ts';
import { BalanceTally, isEarly } from './balance.ts';
import { firstHoldIn, gaugeContinents } from './gauge.ts';

const oceania = builtInMap('oceania');
const hardBots = (seats) =>
  lineUp(
    game,
    range(seats).map(() => ({ player: 'hard' })),
  );

const runOf = (gamesEach, map = oceania) =>
  required(
    planRun({
      ...{ game, gamesEach, settings: setupFor(game).settings, players: hardBots(2), seed: 1 },
      ...{ maps: [{ name: map.name, board: map }], independent: true, gauged: true },
    }),
  );

/** Nine turns a game, which the first seat wins. `holdsIn` gives each continent's turn and seat. */
function judged(games, holdsIn) {
  const run = runOf(games);
  const [tally, schedule] = [new BalanceTally(run, oceania), new Schedule(run)];
  for (const batch of batchesOf(run)) {
    const [first, end] = [0, batch.blocks].map((more) => schedule.gamesBefore(batch.firstBlock + more));
    const outcomes = [];
    for (const place of range(end - first))
      packOutcome(outcomes, place, { turns: 9, cutOff: false, places: [1, 2], scores: [13, 0] }, []);
    tally.addBatch(batch, {
      outcomes,
      readings: range(end - first).map((place) => holdsIn(first + place).flat()),
    });
  }
  return tally.summary();
}

test.each([1, 2, 3])('a first hold is the first time that a continent pays, in game %i', (seed) => {
  const match = new Match(game, {
    ...setupFor(game, { seats: 3, seed, board: oceania }),
    seats: hardBots(3),
  });
  const readings = gaugeContinents(match);
  const paid = new Map();
  match.listen(() => {
    for (const event of match.latestEvents('public'))
      for (const { name } of event.type === 'income' ? event.continents : [])
        if (!paid.has(name)) paid.set(name, { turn: match.view('public').turn, seat: event.seat });
  });
  playOut(
    match,
    range(3).map((seat) => botFor(game, match, seat, {})),
  );
  expect(paid.size).toBeGreaterThan(0);
  expect(oceania.continents.map((_, index) => firstHoldIn(readings, index))).toEqual(
    oceania.continents.map(({ name }) => paid.get(name) ?? null),
  );
});

test('early is the first third of the turns, rounded up', () => {
  expect([isEarly(3, 9), isEarly(4, 9), isEarly(4, 10), isEarly(1, 1)]).toEqual([true, false, true, true]);
});

test('a verdict needs early holds, enough of them, and an interval that misses the even share', () => {
  const { continents, conclusion } = judged(40, (number) => [
    [2, 0],
    [3, 1],
    [1, number % 2],
    [number < 9 ? 3 : 4, 0],
  ]);
  expect(continents.map(({ verdict }) => verdict)).toEqual(['above', 'below', 'unclear', 'too-few']);
  expect(continents.map(({ heldEarly }) => heldEarly.share)).toEqual([1, 1, 1, 9 / 40]);
  expect(continents.map(({ holderWins }) => holderWins.share)).toEqual([1, 0, 0.5, 1]);
  expect(conclusion).toContain(`Those of ${continents[0].name} won most often`);
  expect(conclusion).not.toContain(continents[3].name);
});

test('a continent that nobody holds has no share of wins', () => {
  const { continents, conclusion } = judged(20, () => range(4).map(() => [0, 0]));
  expect(continents[0]).toMatchObject({ holderWins: null, verdict: 'too-few' });
  expect(conclusion).toContain('No continent was held early often enough');
});

test('a run on the classic map tells each continent’s size and borders', async () => {
  const world = builtInMap('world');
  const run = runOf(5, world);
  const executor = { size: 1, play: (job) => playBatch(job, {}) };
  const balance = await playRun(run, new BalanceTally(run, world), { executor });
  expect(balance).toMatchObject({ games: 5, finished: true, draws: 0 });
  expect(balance.continents.find(({ name }) => name === 'Africa')).toMatchObject({
    value: 3,
    territories: 6,
    borderTerritories: 3,
    borders: 6,
    heldEarly: { games: 5 },
  });
});
