import { SolverCache } from '@parlor/ai';
import { GAME_NAMES, GAMES } from '@parlor/arena/testing';
import { replay } from '@parlor/core';
import { finishedGames } from '@parlor/persistence';
import { playedRecord, scratchDatabase } from '@parlor/persistence/testing';
import { inlinePool } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, onTestFinished, test } from 'vitest';
import { clientOf } from '../testing/index.ts';
import { LiveTable } from './live-table.ts';
import { continuation } from './play-on.ts';

const byBots = (record, player: string, cheat = false) => ({
  ...record,
  seats: record.seats.map(() => ({ name: player, player, rights: { person: false, cheat } })),
});

test.each(GAME_NAMES)('%s goes on from a position with the same luck, and is kept unranked', async (name) => {
  const game = GAMES[name];
  const record = playedRecord(name, 2);
  const step = record.steps.length - 1;
  const home = scratchFolder();
  const database = await scratchDatabase(home);
  const tables = new SolverCache({ folder: home, pool: inlinePool });
  const dependencies = { database, tables, pool: inlinePool, botThread: inlinePool, onError: expect.fail };
  const table = LiveTable.playOn(game, continuation(game, record, step).value, 'me', dependencies);
  onTestFinished(() => table.close());
  const client = clientOf(table, 'me');
  if (client.known.outcome === null) {
    expect(client.known).toMatchObject({ step, ranking: 'assisted', canUndo: false });
    await client.send({ type: 'play', action: record.steps[step].action });
  }
  expect(table.record.outcome).toEqual(record.outcome);
  expect(replay(game, table.record).ok).toBe(true);
  expect(finishedGames(database, 0, 5)).toMatchObject([{ unranked: 'assisted' }]);
});

test('among bots the person takes the seat to move, and the usual opponent that of an outside bot', () => {
  const record = byBots(playedRecord('mancala', 2), 'my-bot');
  const step = record.steps.findIndex(({ seat }) => seat === 1);
  expect(continuation(GAMES.mancala, record, step).value.seats).toMatchObject([
    { name: 'greedy', player: 'greedy', rights: { person: false } },
    { name: 'Player 1', player: 'you', rights: { person: true } },
  ]);
});

test("there is no going on from the end, past it, or in a cheater's seat", () => {
  const record = playedRecord('risk', 2);
  const { length } = record.steps;
  expect(continuation(GAMES.risk, record, length).reason).toMatch(/^The game is over there/);
  expect(continuation(GAMES.risk, record, length + 1).reason).toBe(`The game has only ${length} steps.`);
  expect(continuation(GAMES.risk, byBots(record, 'cheater', true), 0).reason).toMatch(/cheater's seat/);
});
