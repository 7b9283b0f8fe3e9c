import { range } from '@parlor/core';
import { inlinePool } from '@parlor/platform';
import { describe, expect, test } from 'vitest';
import { batchesOf, packOutcome, poolExecutor, Schedule, seatedIn } from '../runs/index.ts';
import { imagine, playersRated, runOf, runTournament } from '../runs/testing/index.ts';
import { GAMES } from '../testing/index.ts';
import { TournamentTally } from './tally.ts';

const play = (run) => runTournament(run, { executor: poolExecutor(inlinePool) });

describe('bots that use no luck', () => {
  const takes = (name, place) => ({
    name,
    create: (terms) => ({ decide: (view) => GAMES.mancala.choices(view, terms).at(place).action }),
  });
  const game = { ...GAMES.mancala, bots: [takes('greedy', -1), takes('random', 0), takes('easy', 0)] };
  const kalah = (players, options, opening = 'standard') => ({
    ...runOf('mancala', players, {
      settings: { ...game.settings.defaults, mode: 'kalah', opening },
      ...options,
    }),
    game,
  });

  test('get no verdict from a sequential test, which stops early and names the remedy', async () => {
    const summary = await play(
      kalah(['greedy', 'random'], { gamesEach: 100_000, sprt: { elo0: 0, elo1: 20 } }),
    );
    expect(summary).toMatchObject({
      finished: true,
      distinctGames: 2,
      rated: false,
      sprt: { verdict: 'continue' },
    });
    expect(summary.games).toBeLessThan(100);
    expect(summary.conclusion).toMatch(/^No verdict: .* only 2 different games.*--set opening=random/);
  });

  test('show nothing about the first seat, however often they play', async () => {
    const summary = await play(kalah(['greedy', 'greedy'], { gamesEach: 1000, independent: true }));
    expect(summary.conclusion).toMatch(/^No verdict: .* only 1 different game,/);
    const [low, high] = summary.bySeat[0].shareInterval;
    expect(high - low).toBeGreaterThan(0.5);
  });

  test('have the intervals of one round, however many are played', async () => {
    const intervalsAfter = async (gamesEach) =>
      (await play(kalah(['greedy', 'random', 'easy'], { gamesEach }))).standings.map(
        (row) => row.shareInterval,
      );
    expect(await intervalsAfter(20)).toEqual(await intervalsAfter(2));
  });

  test('get their verdict from random openings', async () => {
    const summary = await play(kalah(['greedy', 'random'], { gamesEach: 300 }, 'random'));
    expect(summary.games).toBe(300);
    expect(summary.distinctGames).toBeGreaterThan(200);
    expect(summary.conclusion).toMatch(/^\w+ is better than/);
  });
});

test('different games are counted whoever sat where, and up to 1,000', async () => {
  const farkle = async (players, gamesEach) =>
    (await play(runOf('farkle', players, { gamesEach }))).distinctGames;
  expect(await farkle(['greedy', 'greedy'], 40)).toBe(20);
  expect(await farkle(['greedy', 'cautious'], 40)).toBe(40);
  expect(await farkle(['greedy', 'cautious'], 1500)).toBe(1000);
});

/** `loser` and `forfeits` are asked of each game, by its number from 0. */
function duel(loser, forfeits, options = {}) {
  const run = runOf('farkle', ['greedy', 'random'], { gamesEach: 100, ...options });
  const [schedule, tally] = [new Schedule(run), new TournamentTally(run)];
  for (const batch of batchesOf(run)) {
    const outcomes = [];
    for (const game of range(2 * batch.blocks)) {
      const number = 2 * batch.firstBlock + game;
      const seat = seatedIn(schedule.blockAt(number >> 1), number % 2).indexOf(loser(number));
      const outcome = { places: seat === 0 ? [2, 1] : [1, 2], scores: [number, 0], turns: 1, cutOff: false };
      packOutcome(outcomes, game, outcome, forfeits(number) ? [seat] : []);
    }
    tally.addBatch(batch, { outcomes });
  }
  return tally.summary().conclusion;
}

describe('forfeits', () => {
  const [always, first] = [() => true, () => 0];

  test.each([{}, { sprt: { elo0: 0, elo1: 50 } }])(
    'that lose every game are what decided it, with %j',
    (options) => {
      expect(duel(first, always, options)).toMatch(
        /^Forfeits decided it: greedy forfeited (\d+) of \1 games\. [^+]*$/,
      );
    },
  );

  test('that account for the whole lead are what decided it', () => {
    const late = (game) => game >= 70;
    expect(duel((game) => (late(game) ? 0 : game % 2), late)).toMatch(
      /^Forfeits decided it: greedy forfeited 30 of/,
    );
  });

  test('that change nothing are still named', () => {
    expect(duel(first, (game) => game === 3)).toMatch(
      /^random is better than greedy: .* Forfeits count as losses: greedy forfeited 1 of 100 games\.$/,
    );
  });
});

test('copies of a bot are pooled, so one bot against three gets its answer', () => {
  const run = runOf('farkle', ['easy', 'greedy', 'greedy', 'greedy'], { gamesEach: 200 });
  const { byBot, standings, conclusion } = imagine(run, playersRated([-200, 0, 0, 0])).summary();
  const { share } = standings.find(({ player }) => player === 'easy');
  expect(byBot).toMatchObject([
    { player: 'greedy', seats: 3, par: 0.75, share: expect.closeTo(1 - share) },
    { player: 'easy', seats: 1, par: 0.25, share },
  ]);
  expect(conclusion).toMatch(
    /^greedy is better than easy: easy has \d+\.\d% of the wins .*, where 25\.0% is even\.$/,
  );
});

test('with more players than seats, the par of copies counts the games in which they meet', () => {
  const run = runOf('farkle', ['easy', 'greedy', 'greedy'], { seats: 2, gamesEach: 10 });
  const { byBot } = imagine(run, (seated) => seated.map(() => 0)).summary();
  for (const { share, par } of byBot) expect(share).toBeCloseTo(par);
});

test('a sweep of a few blocks is told without a rating', () => {
  const run = runOf('farkle', ['greedy', 'random'], { gamesEach: 16 });
  const { rated, conclusion } = imagine(run, (seated) => seated.map((player) => -player)).summary();
  expect([rated, conclusion]).toEqual([
    false,
    expect.stringMatching(/^greedy is better than random: greedy has 100/),
  ]);
});
