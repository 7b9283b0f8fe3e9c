import { createSocket, Socket } from 'node:dgram';
import { once } from 'node:events';
import { range } from '@parlor/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Port } from './port.ts';
import { MOST_REGISTRATIONS } from './inbox.ts';
import { MOST_MISSES, MOST_PLAYERS, Roster } from './roster.ts';
import { connect, joins, openDojo, register, runOutOfTime, simpleBot } from './testing/index.ts';

test('REGISTERED comes first, then heartbeats, and no round opens for one player', async () => {
  const { dojo } = await openDojo();
  const ann = await register(dojo, 'ann');
  vi.advanceTimersByTime(4000);
  await ann.next('HEARTBEAT');
  await ann.next('HEARTBEAT');
  expect(await ann.request('UNREGISTER;')).toBe('UNREGISTERED');
  expect(ann.heard).toEqual(['REGISTERED', 'HEARTBEAT', 'HEARTBEAT', 'UNREGISTERED']);
  expect(dojo.board.standings).toMatchObject([{ player: 'ann', presence: 'left' }]);
});

test("a bad name, and a built-in bot's, are rejected", async () => {
  const { dojo } = await openDojo({ players: ['sceptic'] });
  const client = await connect(dojo);
  expect(await client.request('REGISTER;')).toBe('REJECTED;INVALID_NAME');
  expect(await client.request('REGISTER_SPECTATOR;sceptic')).toBe('REJECTED;NAME_ALREADY_TAKEN');
});

test('a spectator is sent the scores when a player registers', async () => {
  const { dojo } = await openDojo();
  const spectator = await connect(dojo);
  await spectator.request('REGISTER_SPECTATOR;eve');
  await register(dojo, 'ann');
  expect(await spectator.next()).toBe('SCORE;ann:0');
});

test('a restarted bot loses the round under way, and plays the next with its score', async () => {
  const { dojo, ended } = await openDojo({ rounds: 21 });
  const [playing, bot] = [{ rounds: 0 }, simpleBot()];
  const ann = await register(dojo, 'ann', (message) => {
    if (message.startsWith('ROUND STARTED')) playing.rounds++;
    return playing.rounds > 10 ? undefined : bot(message);
  });
  const bob = await register(dojo, 'bob', simpleBot());
  await ann.next('ROUND STARTED;11');
  await ann.next('YOUR TURN');
  await register(dojo, 'ann', simpleBot());
  await bob.next('ROUND STARTED;11');
  expect(await bob.next('PLAYER LOST')).toBe('PLAYER LOST;ann;DID_NOT_TAKE_TURN');
  expect((await ended).standings.map(({ rounds }) => rounds)).toEqual([21, 21]);
});

test('whoever registers in mid-round hears nothing of that round', async () => {
  const { dojo } = await openDojo();
  const [ann, bob] = [await register(dojo, 'ann'), await register(dojo, 'bob')];
  const invitations = [await ann.next('ROUND STARTING'), await bob.next('ROUND STARTING')];
  const uninvited = await register(dojo, 'cy', joins);
  [ann, bob].forEach((player, index) => player.send(joins(invitations[index])));
  await ann.next('ROUND STARTED;1');
  const [late, spectator] = [await register(dojo, 'di', joins), await connect(dojo)];
  await spectator.request('REGISTER_SPECTATOR;eve');
  runOutOfTime();
  for (const player of [uninvited, late]) expect(await player.next()).toMatch(/^ROUND STARTING;/);
  for (const player of [ann, bob]) player.send(joins(await player.next('ROUND STARTING')));
  expect(await spectator.next()).toMatch(/^ROUND STARTED;2;/);
});

test('ECHO is answered with its whole text, registered or not', async () => {
  const { dojo } = await openDojo();
  for (const client of [await connect(dojo), await register(dojo, 'ann')]) {
    client.send(Buffer.from('ECHO;\xff', 'latin1'));
    client.send('ECHO;Mäxchen;1;2;3\n');
    expect(await client.next()).toBe('ECHOING;Mäxchen;1;2;3');
  }
});

test('on Windows, one socket serves every client', async () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  const { dojo, ended } = await openDojo({ rounds: 5 }).finally(() => platform.mockRestore());
  const bind = vi.spyOn(Socket.prototype, 'bind');
  onTestFinished(() => bind.mockRestore());
  for (const name of ['ann', 'bob']) await register(dojo, name, simpleBot());
  expect((await ended).standings.map(({ rounds }) => rounds)).toEqual([5, 5]);
  // Those of the two clients.
  expect(bind).toHaveBeenCalledTimes(2);
});

test('a cancelled round uses up a number, and gives no point', async () => {
  const { dojo } = await openDojo();
  const ann = await register(dojo, 'ann');
  await register(dojo, 'bob');
  await ann.next('ROUND STARTING');
  runOutOfTime();
  expect([await ann.next(), await ann.next()]).toEqual(['ROUND CANCELED;NO_PLAYERS', 'SCORE;ann:0,bob:0']);
  ann.send(joins(await ann.next()));
  await ann.request('REGISTER;');
  runOutOfTime();
  expect([await ann.next(), await ann.next(), await ann.next()]).toEqual([
    'ROUND STARTED;2;ann',
    'ROUND CANCELED;ONLY_ONE_PLAYER',
    'SCORE;ann:0,bob:0',
  ]);
});

test('a silent player is no longer waited for, until he is heard from', async () => {
  const { dojo } = await openDojo({ players: ['sceptic', 'honest'], waitFor: 3, rounds: 1e9 });
  let awake = false;
  const bot = simpleBot();
  const ann = await register(dojo, 'ann', (message) => (awake ? bot(message) : undefined));
  for (let miss = 0; miss < MOST_MISSES; miss++) {
    await ann.next('ROUND STARTING');
    runOutOfTime();
  }
  await ann.next(`ROUND STARTED;${MOST_MISSES + 5};`);
  expect(dojo.board.standings.at(-1)).toMatchObject({ player: 'ann', presence: 'silent' });
  awake = true;
  expect(await ann.next('YOUR TURN')).toBeDefined();
  expect(dojo.board.standings.at(-1)).toMatchObject({ player: 'ann', presence: 'playing' });
});

test("a sender's registrations are limited in each second", async () => {
  const { dojo } = await openDojo({ waitFor: 3 });
  const [eager, other] = [await register(dojo, 'eager'), await connect(dojo)];
  for (let count = 0; count < MOST_REGISTRATIONS; count++) eager.send('REGISTER;eager');
  await other.request('REGISTER;');
  await other.request('REGISTER;');
  vi.advanceTimersByTime(1000);
  eager.send('UNREGISTER');
  await eager.next('UNREGISTERED');
  expect(eager.heard.filter((message) => message === 'REGISTERED')).toHaveLength(MOST_REGISTRATIONS);
});

/** No datagram is sent, so the addresses are only labels. */
const paperRoster = () => new Roster({ lineTo: () => ({ close: () => {} }) }, ['sceptic']);
const from = (port, address = 'here') => ({ address, port });

test('a name belongs to its address, and a second name leaves a ghost', () => {
  const roster = paperRoster();
  roster.register('ann', false, from(1));
  expect(roster.register('ann', false, from(1, 'there'))).toBe('NAME_ALREADY_TAKEN');
  expect(roster.register('Ann', false, from(1))).toBeUndefined();
  expect(roster.players.map((client) => [client.name, roster.canAnswer(client)])).toEqual([
    ['ann', false],
    ['Ann', true],
  ]);
});

test("in a full dojo a newcomer gets a silent player's place, or none", () => {
  const roster = paperRoster();
  for (const index of range(MOST_PLAYERS - 1)) roster.register(`bot${index}`, false, from(index));
  expect(roster.register('late', false, from(100))).toBe('DOJO_FULL');
  expect(roster.register('bot3', false, from(101))).toBeUndefined();
  roster.players[7].missed = MOST_MISSES;
  expect(roster.register('late', false, from(100))).toBeUndefined();
  expect(roster.players).toHaveLength(MOST_PLAYERS - 1);
});

test('a port in use is refused, whether a dojo or another program has it', async () => {
  const { dojo } = await openDojo();
  const other = createSocket('udp4');
  onTestFinished(() => void other.close());
  await once(other.bind(0, '127.0.0.1'), 'listening');
  for (const taken of [dojo.endpoint, other.address()]) {
    await expect(Port.open(taken)).rejects.toThrow(/^Cannot listen on 127.0.0.1:\d+: address already in use/);
  }
});
