import { lineUp, loadGame } from '@parlor/arena';
import { inlinePool } from '@parlor/platform';
import { expect, test } from 'vitest';
import { clientOf, openLive, settled } from '../testing/index.ts';
import { checkPlan } from './plan.ts';

const KALAH = { set: ['mode=kalah'] };

test('the game starts when the last seat is taken, by a person or by a bot that the owner names', async () => {
  const { table } = await openLive('risk', ['you', 'you', 'you'], { sit: false });
  table.sit('ada', ' Ada\u001b ');
  table.sit('bo', '');
  const [ada, bo] = ['ada', 'bo'].map((member) => clientOf(table, member));
  const seat = ada.known.players.indexOf('');
  expect(bo.known).toMatchObject({ view: null, actor: null, owner: ada.known.seat });
  expect(bo.known.players.join()).not.toContain('\u001b');
  expect(await bo.send({ type: 'give', seat, bot: 'easy' })).toMatch(/owner/);
  expect(await bo.send({ type: 'free', seat: ada.known.seat })).toMatch(/owner/);
  expect(await ada.send({ type: 'give', seat, bot: 'cheater' })).toMatch(/no bot/);
  expect(await ada.send({ type: 'give', seat: 9, bot: 'easy' })).toBe('There is no seat 9.');
  expect(await ada.send({ type: 'give', seat: bo.known.seat, bot: 'easy' })).toBe(
    'Player 2 is at the table.',
  );
  await ada.send({ type: 'give', seat, bot: 'easy' });
  expect(bo.known.view.phase).toBe('opening');
  expect(bo.known.about.terms.rights[seat].person).toBe(false);
  expect(table.sit('late', 'Cy')).toEqual({ ok: false, reason: 'Every seat is taken. You can watch.' });
});

test('the owner starts without the free seats, once there are enough players', async () => {
  const { table } = await openLive('mia', ['you', 'you', 'you', 'you'], { sit: false });
  table.sit('ada', 'Ada');
  const ada = clientOf(table, 'ada');
  expect(await ada.send({ type: 'start' })).toBe('Mia takes 2 to 12 players, not 1.');
  table.sit('bo', 'Bo');
  const bo = clientOf(table, 'bo');
  expect(await bo.send({ type: 'start' })).toMatch(/owner/);
  await ada.send({ type: 'start' });
  expect(bo.known.players.toSorted()).toEqual(['Ada', 'Bo']);
  expect(bo.known.players[bo.known.seat]).toBe('Bo');
  expect(bo.known.actor).not.toBeNull();
  expect(await ada.send({ type: 'start' })).toBe('The game has started.');
});

test('one who stands up in the waiting room only watches', async () => {
  const { table } = await openLive('mancala', ['you', 'you'], { sit: false });
  table.sit('ada', 'Ada');
  const ada = clientOf(table, 'ada');
  await ada.send({ type: 'free', seat: ada.known.seat });
  expect([table.holds('ada'), ada.known.seat, ada.known.players]).toEqual([false, null, ['', '']]);
});

test('a bot stands in for one who is away, having heard the game so far, until he takes the seat back', async () => {
  const requests = [];
  const run = (task, input) => (requests.push(input), inlinePool.run(task, input));
  const live = await openLive('yatzy', ['you', 'you'], {
    dependencies: { botThread: { ...inlinePool, run } },
  });
  await live.asked().play();
  const [absent, other] = [live.asked(), live.waiting()];
  const { seat, step } = absent.known;
  absent.close();
  expect(other.known).toMatchObject({ owner: other.known.seat, seats: { [seat]: { away: true } } });
  await other.send({ type: 'give', seat, bot: 'greedy' });
  expect(other.known).toMatchObject({ actor: other.known.seat, ranking: 'assisted' });
  expect(other.known.step).toBeGreaterThan(step);
  expect(requests[0].events).toEqual(absent.messages.flatMap(({ events = [] }) => events));

  const back = clientOf(live.table, `member${live.clients.indexOf(absent)}`);
  expect(back.known.seats[seat]).toEqual({ kind: 'person', bot: 'greedy' });
  await back.send({ type: 'reclaim' });
  while (other.known.choices.length > 0) await other.play();
  expect(back.known.choices).not.toEqual([]);
});

test('a bot that its thread has forgotten is made anew, and plays as before', async () => {
  const forgetful = {
    ...inlinePool,
    run: (task, input) => inlinePool.run(task, { ...input, id: String(Math.random()) }),
  };
  const records = [];
  for (const botThread of [inlinePool, forgetful]) {
    const { table } = await openLive('mia', ['sceptic', 'bluffer'], { dependencies: { botThread } });
    await expect.poll(() => table.record, { timeout: 60_000 }).toBeDefined();
    records.push(table.record);
  }
  expect(records[1]).toEqual(records[0]);
});

test('a rematch starts at the same table, with another key, once all who are present want it', async () => {
  const { table, clients } = await openLive('mancala', ['you', 'you'], { ...KALAH, seed: undefined });
  expect(await clients[0].send({ type: 'rematch' })).toBe('The game is not over.');
  await clients[0].send({ type: 'resign' });
  const { key } = table.record;
  await clients[0].send({ type: 'rematch' });
  expect(clients[1].known.seats[clients[0].known.seat].wantsRematch).toBe(true);
  await clients[1].send({ type: 'rematch' });
  expect(clients[0].known).toMatchObject({ about: { round: 2 }, step: 0, outcome: null });
  expect(clients[0].known.players[clients[0].known.seat]).toBe('Person 0');
  expect([table.record, table.state.key === key]).toEqual([undefined, false]);
});

test('a held table lets no bot move', async () => {
  const { table, clients } = await openLive('mancala', ['you', 'random'], KALAH);
  const release = table.hold();
  const { step } = clients[0].known;
  await clients[0].play();
  expect(clients[0].known.step).toBe(step + 1);
  release();
  await settled();
  expect(clients[0].known.step).toBeGreaterThan(step + 1);
});

test('a bot that refuses the terms cannot be seated', async () => {
  const mancala = await loadGame('mancala');
  const game = {
    ...mancala,
    bots: mancala.bots.map((bot) => (bot.name === 'hard' ? { ...bot, checkTerms: () => 'No.' } : bot)),
  };
  const players = lineUp(game, [{ player: 'easy' }, { player: 'hard' }]);
  expect(checkPlan({ game, settings: game.settings.defaults, maxTurns: null, players })).toBe('No.');
  const { clients } = await openLive('mancala', ['you', 'you'], { game });
  expect(clients[0].known.about.bots).toEqual(expect.not.arrayContaining(['hard']));
});
