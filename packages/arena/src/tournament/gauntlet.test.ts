import { range } from '@parlor/core';
import { inlinePool } from '@parlor/platform';
import { expect, test } from 'vitest';
import {
  asJson,
  batchesOf,
  jobFor,
  planRun,
  poolExecutor,
  readJob,
  Schedule,
  seatedIn,
} from '../runs/index.ts';
import { imagine, playersRated, requestFor, runOf, runTournament } from '../runs/testing/index.ts';
import { ranksOf } from './index.ts';

const programs = (count) =>
  range(count).map((index) => ({
    name: `p${index}`,
    player: `p${index}`,
    rights: { person: false, cheat: false },
  }));

test.each([
  { seats: 2, opponents: 1, maps: 0, gamesEach: 6 },
  { seats: 2, opponents: 3, maps: 2, gamesEach: 7 },
  { seats: 3, opponents: 4, maps: 2, gamesEach: 2, independent: true },
  { seats: 4, opponents: 3, maps: 0, gamesEach: 10 },
])('every entry has the same opponents, seats, maps and seeds: %j', ({ maps, ...options }) => {
  const entries = 5;
  const schedule = new Schedule({
    players: range(entries + options.opponents),
    maps: range(maps),
    seed: 7,
    independent: false,
    ...options,
  });
  const games = range(entries).map(() => []);
  for (const index of range(schedule.blocks)) {
    const block = schedule.blockAt(index);
    const present = block.order.filter((player) => player < entries);
    expect([present.length, schedule.gamesBefore(index), [...schedule.mapsOf(index, 1)]]).toEqual([
      1,
      games.flat().length,
      [block.map],
    ]);
    for (const rotation of range(block.games)) {
      const seated = seatedIn(block, rotation).map((player) => (player < entries ? 'entry' : player));
      games[present[0]].push([block.map, schedule.seedOf(block, rotation), seated].join());
    }
  }
  expect(new Set(games[0]).size).toBe(schedule.games / entries);
  for (const other of games) expect(other).toEqual(games[0]);
});

test('a class of 300 costs 300 pairings, each a batch that a worker can read', () => {
  const run = runOf('farkle', [], { players: programs(301), opponents: 1, gamesEach: 20 });
  const batches = [...batchesOf(run)];
  expect([new Schedule(run).games, batches.length]).toEqual([6000, 300]);
  const job = jobFor(run, batches[299]);
  expect(readJob(run.game, JSON.parse(JSON.stringify(asJson(job))))).toMatchObject({
    value: { opponents: 1, batch: job.batch },
  });
});

test('equal bots get equal results and one rank, and the opponent has no standing', async () => {
  const run = runOf('farkle', ['greedy', 'greedy', 'random', 'cautious'], { opponents: 1, gamesEach: 40 });
  const summary = await runTournament(run, { executor: poolExecutor(inlinePool) });
  expect(summary).toMatchObject({ gauntlet: ['cautious'], tables: 3, games: 120, rated: false });
  expect(summary.bySeat[0].shareInterval).toEqual([0, 1]);
  const ranks = ranksOf(summary);
  expect([[...ranks.keys()].sort(), ranks.get('greedy')]).toEqual([
    ['greedy', 'greedy#2', 'random'],
    ranks.get('greedy#2'),
  ]);
  expect(summary.headToHead.every(({ player, opponent }) => [player, opponent].includes('cautious'))).toBe(
    true,
  );
});

test.each([
  [[400, 0, 0], /^Against p2, p0 has .*, and does better than every other entry\.$/],
  [[0, 0, 0], /^Against p2, p0 has .*\. It is too early to tell whether p0 or p1 does better\.$/],
  [[0, 0], /^Against p1, p0 has [^ ]+ of the wins \([^ ]+\)\.$/],
])('with the strengths %j, the conclusion speaks only of the opponents', (elos, conclusion) => {
  const run = runOf('farkle', [], { players: programs(elos.length), opponents: 1, gamesEach: 200 });
  expect(imagine(run, playersRated(elos)).summary().conclusion).toMatch(conclusion);
});

test.each([
  ['1 to 1,000 entries, not 0', { opponents: 3 }],
  ['3 seats need at least 2 opponents', { opponents: 1, seats: 3 }],
  ['no gauntlet', { opponents: 1, sprt: { elo0: 0, elo1: 10 } }],
])('a gauntlet is refused with "%s"', (reason, options) => {
  expect(planRun(requestFor('farkle', ['greedy', 'random', 'cautious'], options)).reason).toContain(reason);
});
