import { finishedGames, resumeGame } from '@parlor/persistence';
import { scratchDatabase } from '@parlor/persistence/testing';
import { Failure } from '@parlor/platform';
import { expect, test, vi } from 'vitest';
import { clientOf, openLive, settled } from '../testing/index.ts';
import { groupCommit } from './group-commit.ts';
import { LiveTable } from './live-table.ts';

const KALAH = { set: ['mode=kalah'] };
const SERVED = { ...KALAH, served: true, seed: undefined };
const PATIENT = { timeout: 30_000 };

const storedSteps = ({ database, game }) => resumeGame(database, [game], 1).record.steps.length;

test('after a lock the table shows a mark, plays on without waiting, and catches up at the next move', async () => {
  const live = await openLive('mancala', ['you', 'you'], KALAH);
  await live.asked().play();
  const other = await scratchDatabase(live.home);
  other.script('BEGIN IMMEDIATE');
  // Stands for the ten seconds that the first failure takes.
  live.database.script('PRAGMA busy_timeout = 1');
  await live.asked().play();
  await live.asked().play();
  expect(live.asked().known).toMatchObject({ step: 3, trouble: { reason: /locked/, final: false } });
  other.script('ROLLBACK');
  expect(storedSteps(live)).toBe(1);
  await live.asked().play();
  expect([storedSteps(live), live.asked().known.trouble]).toEqual([4, null]);
});

test('an undo that could not be stored is caught up with too', async () => {
  const live = await openLive('mancala', ['you', 'random'], KALAH);
  const [client] = live.clients;
  await client.play();
  await client.play();
  live.database.script('PRAGMA query_only = ON');
  await client.send({ type: 'undo' });
  await client.play(-1);
  live.database.script('PRAGMA query_only = OFF');
  while (client.known.outcome === null) await client.play();
  const restored = LiveTable.restore(live.table.state, live.game, live.dependencies);
  expect(restored.record).toEqual(live.table.record);
  expect(finishedGames(live.database, 0, 1)).toMatchObject([{ unranked: 'assisted' }]);
});

test('a served table shows a step only once it is stored', async () => {
  const live = await openLive('mancala', ['you', 'random'], SERVED);
  const seen = [];
  live.table.connect(undefined, ({ step }) => step > 0 && seen.push(storedSteps(live) - step));
  await live.clients[0].play();
  await live.clients[0].play();
  expect(new Set(seen)).toEqual(new Set([0]));
});

test('a served table that cannot store shows nothing new, even to a newcomer, and goes on by itself', async () => {
  const live = await openLive('mancala', ['you', 'you'], SERVED);
  await live.asked().play();
  live.database.script('PRAGMA query_only = ON');
  const mover = live.asked();
  await mover.send({ type: 'resign' });
  const newcomer = clientOf(live.table);
  expect(mover.known).toMatchObject({ step: 1, outcome: null, trouble: { final: false } });
  expect([newcomer.known, live.table.record, live.table.progress.step]).toEqual([undefined, undefined, 1]);
  expect(await mover.send({ type: 'record' })).toMatch(/cannot be written/);
  live.database.script('PRAGMA query_only = OFF');
  await expect.poll(() => newcomer.known?.step, PATIENT).toBe(2);
  expect(mover.known).toMatchObject({ step: 2, trouble: null });
});

test('a table is restored as it was: waiting, in play, finished and in a rematch', async () => {
  const live = await openLive('yatzy', ['you', 'you', 'greedy'], {
    served: true,
    seed: undefined,
    sit: false,
  });
  let { table } = live;
  let ada;
  async function restart() {
    await settled();
    const was = { ...clientOf(table, 'ada').known, feed: expect.anything(), before: undefined };
    await table.close();
    table = LiveTable.restore(live.states.at(-1), live.game, live.dependencies);
    ada = clientOf(table, 'ada');
    await settled();
    expect({ ...ada.known, before: undefined }).toEqual(was);
  }
  table.sit('ada', 'Ada');
  await restart();
  table.sit('ada', 'Bo');
  await restart();
  await ada.play();
  await ada.send({ type: 'prefer', askToDefend: true });
  await restart();
  for (const { seat } of ada.known.held) await ada.send({ type: 'resign', seat });
  await restart();
  expect(ada.known.outcome).not.toBeNull();
  await ada.send({ type: 'rematch' });
  await ada.play();
  await restart();
  expect([ada.known.about.round, table.state.gameId]).toEqual([2, 2]);
  await table.close();
});

test('a table whose game was changed elsewhere stops, and stores nothing over it', async () => {
  const live = await openLive('mancala', ['you', 'you'], SERVED);
  await live.asked().play();
  resumeGame(live.database, [live.game], 1).saved.rewind(0);
  await live.asked().play();
  expect(live.clients[0].known).toMatchObject({ step: 1, trouble: { final: true } });
  expect(storedSteps(live)).toBe(0);
});

test('a group is one transaction, waits out a lock, and is not failed by one of its members', async () => {
  const { database, home } = await openLive('mancala', ['you', 'you']);
  const commit = groupCommit(database);
  const insert = (key) => () => database.run("INSERT INTO preferences VALUES (?, '1')", [key]);
  const transactions = vi.spyOn(database, 'writeAtOnce');
  await Promise.all([commit(insert('a')), commit(insert('b'))]);
  expect(transactions).toHaveBeenCalledOnce();

  const other = await scratchDatabase(home);
  other.script('BEGIN IMMEDIATE');
  const failing = () => {
    insert('c')();
    throw new Failure('No.');
  };
  const results = Promise.allSettled([commit(insert('d')), commit(failing), commit(insert('c'))]);
  await settled();
  other.script('ROLLBACK');
  expect((await results).map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
});
