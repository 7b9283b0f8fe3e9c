import { BUILT_IN_GAMES } from '@parlor/arena';
import { anyAction, Match, Purpose, readRecord, replay, Stream } from '@parlor/core';
import { finishedGames } from '@parlor/persistence';
import { household } from '@parlor/persistence/testing';
import { inlinePool } from '@parlor/platform';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { retakeAll } from '../client/index.ts';
import { clientOf, openLive } from '../testing/index.ts';

const KALAH = { set: ['mode=kalah'] };

async function playRandomly({ game, asked }, moves: number) {
  const random = new Stream(7, Purpose.decision);
  for (let client = asked(); client && moves-- > 0; client = asked())
    expect(
      await client.send({ type: 'play', action: anyAction(game, client.known.choices, random) }),
    ).toBeUndefined();
}

test('a move is refused out of turn, for another step, from a watcher and when it is illegal', async () => {
  const { table, asked, waiting } = await openLive('mancala', ['you', 'you'], KALAH);
  const play = { type: 'play', action: { hole: 1 } };
  expect(await waiting().send(play)).toBe('It is not your turn.');
  expect(await clientOf(table).send(play)).toBe('You are only watching.');
  expect(await asked().send({ ...play, action: { hole: 'x' } })).toMatch(/^action\.hole/);
  const mover = asked();
  expect(await mover.send(play)).toBeUndefined();
  expect(await asked().send({ ...play, step: 0 })).toBe('The game has moved on since then.');
  expect(mover.known.step).toBe(1);
});

test("each client of Mia gets just its seat's views and events, and no key before the end", async () => {
  const live = await openLive('mia', ['you', 'you', 'bluffer'], { seed: undefined, set: ['points=2'] });
  const watcher = clientOf(live.table);
  await playRandomly(live, Infinity);
  const { record } = live.table;
  for (const { messages, known } of [...live.clients, watcher]) {
    const viewer = known.seat ?? 'public';
    const match = new Match(live.game, record);
    match.listen(() => undefined);
    for (const { step, view, events } of messages.filter((message) => message.view)) {
      retakeAll(match, record.steps.slice(match.steps.length, step));
      expect({ view, events }).toEqual({ view: match.view(viewer), events: match.latestEvents(viewer) });
    }
    expect(match.outcome).toEqual(known.outcome);
    expect(JSON.stringify(messages)).not.toMatch(new RegExp(`${record.key}|${record.seed}|member`));
  }
  await watcher.send({ type: 'record' });
  expect(watcher.messages.at(-1).record).toMatchObject({
    version: 2,
    key: expect.stringMatching(/^\w{64}$/),
  });
});

test('a client with two seats gets the public view, and the secret of the one who decides', async () => {
  const { table } = await openLive('mia', ['you', 'you'], { sit: false });
  table.sit('phone', 'Ada');
  table.sit('phone', 'ada');
  const phone = clientOf(table, 'phone');
  expect(phone.known.players.toSorted()).toEqual(['Ada', 'ada#2']);
  await phone.send({ type: 'play', action: { roll: true } });
  await phone.send({ type: 'play', action: { look: true } });
  expect(phone.known).toMatchObject({ viewer: 'public', view: { roll: null }, seat: phone.known.actor });
  expect(phone.known.secret.view.roll).not.toBeNull();
});

test('one who comes back is told the log and the past, and a step carries neither them nor the map', async () => {
  const live = await openLive('risk', ['you', 'random']);
  const [first] = live.clients;
  await playRandomly(live, 5);
  const again = clientOf(live.table, 'member0');
  expect(again.known.log).toEqual(first.known.log);
  expect(again.messages[0].past.steps).toHaveLength(again.known.step);
  expect(first.messages.slice(2).filter(({ about, past }) => about || past)).toEqual([]);
});

describe.each(BUILT_IN_GAMES)('in %s', (name) => {
  test('to resign out of turn is a recorded loss', async () => {
    const { game, table, clients, waiting, database } = await openLive(name, ['you', 'you']);
    const quitter = waiting();
    await quitter.send({ type: 'resign' });
    const { seat, outcome, log, players, seats, ranking } = quitter.known;
    expect([outcome.places[seat], seats[seat].resigned, ranking]).toEqual([2, true, 'guests']);
    expect(log.map(({ text }) => text).join('\n')).toContain(`${players[seat]} resigns.`);
    expect(JSON.stringify(log)).not.toContain('forfeits');
    expect(await clients[0].send({ type: 'resign' })).toBe('The game is over.');
    const record = readRecord(game, JSON.parse(JSON.stringify(table.record)));
    expect([record.value.version, replay(game, record.value).ok]).toEqual([2, true]);
    expect(finishedGames(database, 0, 1)).toMatchObject([{ unranked: null }]);
  });
});

test('a player may end the game for a bot only once it is sure to lose', async () => {
  const tables = await Promise.all(
    [1, 2, 3, 4].map((seed) => openLive('mancala', ['you', 'random'], { seed })),
  );
  const [client] = tables.find(({ clients }) => clients[0].known.seat === 0).clients;
  for (const hole of [2, 1, 4, 6, 4, 5, 2, 4, 6]) {
    expect(await client.send({ type: 'resign', seat: 1 })).toMatch(/not your/i);
    await client.send({ type: 'play', action: { hole } });
  }
  expect(await client.send({ type: 'resign', seat: 1 })).toBeUndefined();
  expect(client.known.outcome.places).toEqual([1, 2]);
});

test('a resignation counts on the leaderboard', async () => {
  const { database, ada, bo } = await household();
  const { clients } = await openLive('mancala', ['you', 'you'], { database, profiles: [ada, bo] });
  await clients[0].send({ type: 'resign' });
  expect(clients[1].known.ranking).toBe('ranked');
  expect(database.rows(z.any(), 'SELECT profile, wins, losses FROM totals ORDER BY wins')).toEqual([
    { profile: ada.id, wins: 0, losses: 1 },
    { profile: bo.id, wins: 1, losses: 0 },
  ]);
});

test('a resignation does not wait for a bot that is thinking, and the others play on', async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const botThread = { ...inlinePool, run: (task, input) => released.then(() => inlinePool.run(task, input)) };
  const live = await openLive('farkle', ['you', 'greedy', 'easy'], {
    set: ['target=1000'],
    dependencies: { botThread },
  });
  await playRandomly(live, Infinity);
  const [client] = live.clients;
  await client.send({ type: 'resign' });
  expect(client.known).toMatchObject({ outcome: null, canUndo: false, mover: client.known.seat });
  release();
  await expect.poll(() => client.known.outcome?.places[client.known.seat], { timeout: 60_000 }).toBe(3);
  expect(replay(live.game, live.table.record).ok).toBe(true);
});

test('an undo needs every other person, lapses when one moves on, and unranks the game', async () => {
  const { clients, asked, waiting } = await openLive('mancala', ['you', 'you'], KALAH);
  expect(await clients[0].send({ type: 'undo' })).toBe('You have no decision to take back.');
  const [first, second] = [asked(), waiting()];
  const { view } = first.known;
  await first.play();
  await first.send({ type: 'undo' });
  expect(second.known).toMatchObject({
    step: 1,
    undo: { by: first.known.seat, waitingFor: [second.known.seat] },
  });
  await first.send({ type: 'answer-undo', agree: true });
  await second.send({ type: 'answer-undo', agree: false });
  expect(first.known).toMatchObject({ step: 1, undo: null, ranking: 'guests' });
  await first.send({ type: 'undo' });
  await second.play();
  expect(await second.send({ type: 'answer-undo', agree: true })).toBe('Nobody has asked to undo.');
  await first.send({ type: 'undo' });
  await second.send({ type: 'answer-undo', agree: true });
  expect(first.known).toMatchObject({ step: 0, view, undo: null, ranking: 'assisted' });
});

describe('Risk', () => {
  async function afterOpening(players = ['you', 'you']) {
    const live = await openLive('risk', players);
    while (live.asked().known.view.phase === 'opening')
      await live.asked().send({ type: 'order', order: { type: 'place-automatically' } });
    const mover = live.asked();
    const { view, about } = mover.known;
    const { board } = about.terms;
    const owner = (name) => view.territories.find((territory) => territory.name === name);
    const strongEnemy = ({ neighbours }) =>
      neighbours.find((name) => owner(name).owner !== view.mover && owner(name).armies > 1);
    const source = board.territories.find(
      (territory) => owner(territory.name).owner === view.mover && strongEnemy(territory),
    );
    const placements = [{ territory: source.name, armies: view.toPlace }];
    await mover.send({ type: 'order', order: { type: 'place', placements } });
    return { ...live, mover, blitz: { type: 'blitz', from: source.name, to: strongEnemy(source), floor: 1 } };
  }

  test('a blitz runs to its end against a defender who is not asked, and is one decision', async () => {
    const { mover, waiting, blitz } = await afterOpening();
    const [{ step }, defender] = [mover.known, waiting()];
    const heard = defender.messages.length;
    await mover.send({ type: 'order', order: blitz });
    expect(mover.known.step).toBeGreaterThanOrEqual(step + 2);
    expect(mover.known.held[0].ordered).toBe(false);
    expect(defender.messages.slice(heard).flatMap(({ choices = [] }) => choices)).toEqual([]);
    await mover.send({ type: 'undo' });
    await defender.send({ type: 'answer-undo', agree: true });
    expect(mover.known.step).toBe(step);
  });

  test('a blitz waits for a defender who asked to choose, and can be called off', async () => {
    const { mover, waiting, blitz } = await afterOpening();
    const defender = waiting();
    await defender.send({ type: 'prefer', askToDefend: true });
    await mover.send({ type: 'order', order: blitz });
    expect(defender.known.choices[0].action.type).toBe('defend');
    expect(mover.known.held[0].ordered).toBe(true);
    await mover.send({ type: 'cancel-order', seat: mover.known.seat });
    await defender.send({ type: 'prefer', askToDefend: false });
    expect(mover.known).toMatchObject({ view: { throws: 1 }, actor: mover.known.seat });
  });

  test('an order that names no territory of the map is refused', async () => {
    const { mover, blitz } = await afterOpening();
    expect(await mover.send({ type: 'order', order: { ...blitz, to: 'Atlantis' } })).toMatch(/no move/);
    const placements = [{ territory: 'Atlantis', armies: 1 }];
    expect(await mover.send({ type: 'order', order: { type: 'place', placements } })).toBeDefined();
  });

  test("open cards show a bot's hand and unrank the game for good; one of two people cannot open them", async () => {
    const [client] = (await openLive('risk', ['you', 'random'])).clients;
    expect(client.known.view.hands).toContain(null);
    await client.send({ type: 'open-cards', open: true });
    expect(client.known).toMatchObject({ view: { hands: [[], []] }, ranking: 'assisted' });
    await client.send({ type: 'open-cards', open: false });
    expect([client.known.view.hands.includes(null), client.known.ranking]).toEqual([true, 'assisted']);
    const { clients } = await openLive('risk', ['you', 'you']);
    expect(await clients[0].send({ type: 'open-cards', open: true })).toMatch(/set up/);
  });
});

describe('the coach', () => {
  const FARKLE = { set: ['target=1000'] };
  const blunder = { type: 'play', action: { keep: [5, 5], then: 'bank' } };

  test('a hint goes to the one who asked, and all see that it was taken', async () => {
    const { asked, table } = await openLive('farkle', ['you', 'cautious'], FARKLE);
    const [mover, other] = [asked(), clientOf(table)];
    expect(await other.send({ type: 'hint' })).toBe('You are only watching.');
    await mover.send({ type: 'hint' });
    await expect.poll(() => mover.known.coach.type, { timeout: 20_000 }).toBe('hint');
    expect(mover.known.coach.options[0]).toMatchObject({ label: 'keep 5 5 5 and bank', value: '60.8%' });
    expect(other.known).toMatchObject({ coach: null, ranking: 'assisted' });
    expect(other.known.seats[mover.known.seat].hints).toBe(1);
    expect(JSON.stringify(other.messages)).not.toContain('60.8%');
  });

  test('the tutor holds a blunder back until its player insists', async () => {
    const mover = (await openLive('farkle', ['you', 'cautious'], FARKLE)).asked();
    const { step } = mover.known;
    await mover.send({ type: 'prefer', tutor: true });
    await mover.send(blunder);
    await expect.poll(() => mover.known.coach.type, { timeout: 20_000 }).toBe('warning');
    expect(mover.known).toMatchObject({ step, ranking: 'assisted', coach: { cost: '−18.2%' } });
    await mover.send({ type: 'dismiss' });
    expect(await mover.send({ type: 'insist' })).toBe('No move is with the tutor.');
    await mover.send(blunder);
    await mover.send({ type: 'insist' });
    expect(mover.known.view.scores[mover.known.seat]).toBe(100);
  });

  test.each([
    ['This table plays without hints.', () => ({ hints: false })],
    ['Farkle has no coach.', (game) => ({ game: { ...game, coach: undefined } })],
    [
      'Not for two.',
      (game) => ({ game: { ...game, coach: { ...game.coach, checkTerms: () => 'Not for two.' } } }),
    ],
  ])('%s', async (reason, changes) => {
    const { game } = await openLive('farkle', ['you'], { sit: false });
    const mover = (await openLive('farkle', ['you', 'you'], changes(game))).asked();
    expect(mover.known.about.noHints).toBe(reason);
    expect(await mover.send({ type: 'hint' })).toBe(reason);
    expect(await mover.send({ type: 'prefer', tutor: true })).toBe(reason);
    expect(mover.known.ranking).toBe('guests');
  });
});
