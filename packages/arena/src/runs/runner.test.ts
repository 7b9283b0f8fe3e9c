import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_RECORD_STEPS, readRecord, replay } from '@parlor/core';
import { Failure, inlinePool } from '@parlor/platform';
import { expect, test } from 'vitest';
import { asJson, playBatch, poolExecutor, readJob, unpackText } from './index.ts';
import { GAME_NAMES, GAMES } from '../testing/index.ts';
import { runOf, runTournament } from './testing/index.ts';

const executor = poolExecutor(inlinePool);
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const MANCALA = runOf('mancala', ['greedy', 'random', 'random'], { gamesEach: 61 });

/** Later batches often come back first, and all goes through JSON as on a queue. */
const unruly = {
  size: 3,
  play: async (job) => {
    await sleep(4 - (job.batch.index % 5));
    return throughJson(await playBatch(readJob(job.game, throughJson(asJson(job))).value, {}));
  },
};

test.each(GAME_NAMES)(
  'each game of %s has a record that replays to its result, and a commentary',
  async (game) => {
    const maxTurns = GAMES[game].takesTurnLimit ? 5 : null;
    const run = runOf(game, ['random', 'random'], { gamesEach: 3, maxTurns, records: true, watch: true });
    const games = [];
    const { results } = await runTournament(run, { executor, onGames: (some) => void games.push(...some) });
    expect(games.map(({ result }) => result)).toEqual(results);
    expect(results.map(({ number }) => number)).toEqual([1, 2, 3]);
    for (const { result, record, commentary } of games) {
      const { outcome, setup } = replay(
        GAMES[game],
        readRecord(GAMES[game], JSON.parse(unpackText(record))).value,
      ).value;
      expect(result).toMatchObject({
        ...outcome,
        seed: setup.seed,
        players: setup.seats.map(({ name }) => name),
      });
      expect(unpackText(commentary).split('\n').length).toBeGreaterThan(5);
    }
  },
);

test('results depend neither on the order in which batches end nor on their size', async () => {
  const expected = await runTournament(MANCALA, { executor });
  expect(expected.games).toBe(183);
  expect(await runTournament(MANCALA, { executor: unruly })).toEqual(expected);
  expect(await runTournament({ ...MANCALA, records: true }, { executor })).toEqual(expected);
});

test('a sequential test stops at the same game on any executor', async () => {
  const run = runOf('mancala', ['greedy', 'random'], { gamesEach: 1e9, sprt: { elo0: 0, elo1: 20 } });
  const summary = await runTournament(run, { executor });
  expect(summary).toMatchObject({ finished: true, sprt: { verdict: 'H1' } });
  expect(summary.games).toBeLessThan(400);
  expect(await runTournament(run, { executor: unruly })).toEqual(summary);
});

test('a stopped run, given its batches back, ends as an unbroken one and plays none twice', async () => {
  const stored = [];
  const stop = new AbortController();
  const keep = ({ index }, result) => {
    expect(stored.push(result)).toBe(index + 1);
    if (index === 20) stop.abort();
  };
  const stopped = await runTournament(MANCALA, { executor: unruly, signal: stop.signal, onBatch: keep });
  expect(stopped).toMatchObject({ finished: false, games: 52 });
  const resumed = await runTournament(MANCALA, {
    executor,
    earlier: ({ index }) => stored[index],
    onBatch: keep,
  });
  expect(resumed).toEqual(await runTournament(MANCALA, { executor }));
});

test('few batches are handed out at once, and a stop does not wait for them', async () => {
  let handed = 0;
  const stuck = { size: 2, play: () => new Promise(() => handed++) };
  const summary = await runTournament(MANCALA, { executor: stuck, signal: AbortSignal.timeout(20) });
  expect(summary).toMatchObject({ games: 0, finished: false, conclusion: 'No game has been played.' });
  expect(handed).toBe(8);
});

test("a batch's failure ends the run", async () => {
  const broken = { size: 2, play: () => Promise.reject(new Failure('No workers.')) };
  await expect(runTournament(MANCALA, { executor: broken })).rejects.toThrow('No workers.');
});

test('a game too long for a record is told of, and none is written', async () => {
  const endless = { ...GAMES.mia, actor: (steps) => (steps > MOST_RECORD_STEPS ? undefined : 0) };
  const game = Object.assign(endless, {
    ...{ setup: () => 0, check: () => undefined, apply: (steps) => steps + 1, view: () => null },
    outcome: () => ({ places: [1, 1], scores: [0, 0], turns: 1, cutOff: true }),
    bots: [{ name: 'random', create: () => ({ decide: () => null }) }],
  });
  const run = runOf('mia', ['random', 'random'], { gamesEach: 1, records: true });
  const batch = { index: 0, firstBlock: 0, blocks: 1 };
  expect(await playBatch({ ...run, game, batch }, {})).toMatchObject({ records: [null], tooLong: [0] });
});
