import { lineUp } from '@parlor/arena';
import { GAME_NAMES, GAMES } from '@parlor/arena/testing';
import { expect, test } from 'vitest';
import { asJson, gameOf, jobFor, planRun, readJob, readResult, readRun } from './index.ts';

const sent = (value) => JSON.parse(JSON.stringify(asJson(value)));

function runOf(game) {
  const { settings, maps } = GAMES[game];
  return planRun({
    ...{ game: GAMES[game], settings: settings.defaults, gamesEach: 4, seed: 1 },
    players: lineUp(
      GAMES[game],
      [0, 1].map((bot) => ({ player: GAMES[game].bots[bot].name })),
    ),
    maps: [...(maps?.builtIn ?? [])].slice(0, 2).map(([name, board]) => ({ name, board: board() })),
  }).value;
}

const batch = { index: 1, firstBlock: 1, blocks: 1 };

test.each(GAME_NAMES)('a run and a job of %s come back as they were sent', (game) => {
  const run = runOf(game);
  expect(readRun(run.game, sent(run)).value).toEqual(run);
  expect(readJob(run.game, sent(jobFor(run, batch))).value).toEqual(jobFor(run, batch));
});

test.each([
  [{ seats: 9 }, 'seats'],
  [{ settings: 5 }, 'settings'],
  [{ maps: [null, null] }, 'lacks a map'],
  [{ maps: [null, {}] }, 'maps'],
  [{ batch: { ...batch, firstBlock: 4 } }, 'outside its schedule'],
  [{ batch: { ...batch, blocks: 1e9 } }, 'batch.blocks'],
])('a job with %j is refused', (change, reason) => {
  expect(readJob(GAMES.risk, { ...jobFor(runOf('risk'), batch), ...change }).reason).toContain(reason);
});

test.each([
  [{ game: 'chess' }, 'There is no game "chess"'],
  [{ game: 'mia', source: 'other' }, 'is not the one that the run began with'],
])('a job of %j finds no game', async (job, reason) => {
  expect((await gameOf(job)).reason).toContain(reason);
});

test('a result must hold just the games of its batch', () => {
  const read = (outcomes) => readResult(runOf('mancala'), batch, { outcomes }).ok;
  expect([Array(16).fill(1), Array(8).fill(1), Array(16).fill('1'), null].map(read)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('a stored class keeps the batches that it was begun with', () => {
  const outside = ['a', 'b', 'c'].map((name) => ({ name }));
  const players = lineUp(
    GAMES.mia,
    outside.map(({ name }) => ({ player: name })),
    { outside },
  );
  const run = planRun({ ...runOf('mia'), players, gamesEach: 20 }).value;
  const stored = [run, { ...run, firstBatch: undefined }];
  expect(stored.map((plan) => readRun(run.game, sent(plan)).value.firstBatch)).toEqual([3, undefined]);
});
