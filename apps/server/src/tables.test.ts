import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_NAMES, GAMES } from '@parlor/arena/testing';
import { pick, readRecord, replay, Stream } from '@parlor/core';
import { countUnfinished, latestResult, openDatabase } from '@parlor/persistence';
import { inlinePool } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newCode } from './rooms.ts';
import { testServer } from './testing/index.ts';

const SHORT = {
  risk: { map: 'oceania', maxTurns: 2 },
  farkle: { maxTurns: 3 },
  mia: { settings: { points: 2 } },
};
const TINY_MAP =
  '[Continents]\nAll=1\n[Territories]\nA,1,1,All,B\nB,2,2,All,A,C\nC,3,3,All,B,D\nD,4,4,All,C\n';

test('speaks the messages of the manual', async () => {
  const server = await testServer();
  expect((await server.request('/healthz')).status).toBe(200);
  const made = await server.request('/api/tables', { body: { game: 'Mancala', players: ['you', 'YOU'] } });
  const { code, url } = made.json;
  expect([made.status, url]).toEqual([201, `${server.url}/${code}`]);
  const ann = await server.sit(code.toLowerCase(), { name: 'Ann' });
  expect(ann.messages).toMatchObject([
    { type: 'seated', token: expect.any(String) },
    { type: 'table', step: 0, actor: null, view: null, choices: [], outcome: null },
  ]);
  const bo = await server.sit(code, { name: 'Bo' });
  await ann.until(({ view }) => view !== null);
  const [first, second] = ann.table.actor === ann.table.seat ? [ann, bo] : [bo, ann];
  expect([first.table.choices.length, second.table.choices.length]).toEqual([6, 0]);
  const watcher = await server.watch(code);
  expect(watcher.table).toMatchObject({ seat: null, choices: [], players: first.table.players });

  const move = { type: 'play', step: 0, action: { hole: 3 } };
  expect(await first.refusal(move)).toBeUndefined();
  expect(await first.refusal(move)).toMatch(/moved on/);
  expect(await first.refusal({ ...move, step: 1, action: { hole: 3 } })).toBeDefined();
  await watcher.until(({ step }) => step === 1);
  expect(await server.request(`/api/tables/${code}/record`)).toMatchObject({ status: 409 });
  const summary = await server.request(`/api/tables/${code}`, {
    headers: { Authorization: `Bearer ${bo.token}` },
  });
  expect(summary.json).toMatchObject({
    game: 'mancala',
    step: 1,
    started: true,
    over: false,
    held: [bo.table.seat],
  });
});

test.each(GAME_NAMES)('two people and a bot play %s to a record that replays', async (game) => {
  const server = await testServer();
  const seats = ['you', 'you', 'random'].slice(0, GAMES[game].seats[1]);
  const { code, players } = await server.begin({ game, players: seats, ...SHORT[game] });
  expect(countUnfinished(server.database, [GAMES[game]])).toBe(0);
  const random = new Stream(1, 0);
  const [end] = await Promise.all(
    players.map((player) => player.play(({ choices }) => pick(choices, random).action)),
  );
  const record = readRecord(GAMES[game], (await server.request(`/api/tables/${code}/record`)).json).value;
  expect(replay(GAMES[game], record).value.outcome).toEqual(end.outcome);
  expect(latestResult(server.database)).toBe(1);
});

test('twelve play Mia from one address, within the limits for the network', async () => {
  const server = await testServer({ proxies: ['127.0.0.1'] });
  const from = { headers: { 'X-Forwarded-For': '203.0.113.7' } };
  const code = await server.create(
    { game: 'mia', players: Array(12).fill('you'), settings: { rounds: 3 } },
    from.headers,
  );
  const players = await Promise.all(
    Array.from({ length: 12 }, () => server.sit(code, { name: 'Kim' }, from)),
  );
  const ends = await Promise.all(players.map((player) => player.play()));
  expect(new Set(ends[0].players).size).toBe(12);
  expect(players.flatMap(({ messages }) => messages).filter(({ type }) => type === 'refused')).toEqual([]);
});

test('a watcher sits down, a device seats two, and the owner gives the last seat to a bot', async () => {
  const server = await testServer();
  const code = await server.create({ game: 'yatzy', players: ['you', 'you', 'you'] });
  const device = await server.watch(code);
  const { token } = await device.sit({ name: 'Ann' });
  await device.sit({ name: 'Bo' });
  expect([device.token, device.table.held.length, device.table.watchers]).toEqual([token, 2, 0]);
  device.send({ type: 'give', seat: device.table.players.indexOf(''), bot: 'greedy' });
  const { players } = await device.until(({ view }) => view !== null);
  expect(players.toSorted()).toEqual(['Ann', 'Bo', 'greedy']);
  await expect(server.sit(code, { name: 'Cy' })).rejects.toThrow(/taken/);
});

test('one who is away is seen to be, a bot stands in, and his token takes the seat back', async () => {
  const server = await testServer();
  const { code, players } = await server.begin();
  const [gone, stays] = players;
  gone.socket.terminate();
  await stays.until(({ seats }) => seats[0].away);
  stays.send({ type: 'give', seat: 0, bot: 'random' });
  await stays.until(({ actor }) => actor === 1);
  const back = await server.sit(code, { token: gone.token });
  expect([back.token, back.table.seat, back.table.step]).toEqual([gone.token, 0, stays.table.step]);
  back.send({ type: 'reclaim' });
  await stays.until(({ seats }) => !seats[0].away && seats[0].bot === undefined);
});

test("a rematch keeps the earlier round's record and review", async () => {
  const server = await testServer();
  const { code, players } = await server.begin({ game: 'mia', settings: { rounds: '2' } });
  const get = (path) => server.request(`/api/tables/${code}/${path}`);
  expect((await get('review')).status).toBe(409);
  const [end] = await Promise.all(players.map((player) => player.play()));
  for (const player of players) player.send({ type: 'rematch' });
  await players[0].until(({ outcome }) => outcome === null);
  expect((await get('record')).status).toBe(409);
  expect((await get('record?round=1')).json.outcome).toEqual(end.outcome);
  const review = await vi.waitUntil(async () => (await get('review?round=1')).json.course, {
    timeout: 170_000,
  });
  expect(review.map((values) => values.length)).toEqual([end.step + 1, end.step + 1]);
});

test("lists its games, with the maps folder's valid maps", async () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'maps'));
  for (const [name, text] of Object.entries({ tiny: TINY_MAP, World: TINY_MAP, broken: '[' }))
    writeFileSync(join(home, 'maps', `${name}.map`), text);
  const server = await testServer({ home });
  const { url, local, games } = (await server.request('/api/games')).json;
  expect([url, local, games.map(({ name }) => name)]).toEqual([server.url, true, GAME_NAMES]);
  expect(games[0].maps).toEqual([...GAMES.risk.maps.builtIn.keys(), 'tiny']);
  const { players } = await server.begin({
    game: 'risk',
    map: 'TINY',
    settings: { Wilds: 2, cards: 'fives' },
  });
  expect(players[0].table.about.terms).toMatchObject({ board: { name: 'tiny' }, settings: { wilds: 2 } });
});

test('a client names, and never supplies', async () => {
  const server = await testServer();
  const [map, game] = [join(server.home, 'secret.map'), join(server.home, 'game.mjs')];
  writeFileSync(map, TINY_MAP);
  writeFileSync(game, 'globalThis.gameFileWasRun = true;');
  const wrong = [
    [{ game }, /no game/],
    [{ game: '__proto__' }, /no game/],
    [{ map }, /no map/],
    [{ map: '../secret' }, /no map/],
    [{ players: ['you', `mine=node ${game}`] }, /no player/],
    [{ players: ['you'] }, /2 to 6 players/],
    [{ game: 'mia', map: 'world' }, /not played on a map/],
    [{ settings: { cards: 'many' } }, /cannot be "many"/],
    [{ players: 'you' }, /^players: /],
  ];
  for (const [body, reason] of wrong) {
    const answer = await server.request('/api/tables', {
      body: { game: 'risk', players: ['you', 'you'], ...body },
    });
    expect([answer.status, answer.json.error]).toEqual([400, expect.stringMatching(reason)]);
  }
  expect((await server.request('/api/tables', { body: '{' })).json.error).toMatch(/not JSON/);
  for (const path of [
    '/assets/../../secret.map',
    '/assets/..%2f..%2fsecret.map',
    '/assets/%2e%2e/%2e%2e/secret.map',
  ])
    expect((await server.request(path)).text).not.toContain('Territories');
  expect(globalThis).not.toHaveProperty('gameFileWasRun');
});

test('after a restart a waiting room and a game go on, with the same tokens', async () => {
  const before = await testServer();
  const waiting = await before.create();
  const early = await before.sit(waiting, { name: 'Ann' });
  const { code, players } = await before.begin({ game: 'mia', settings: { rounds: 4 } });
  const [{ view }] = await Promise.all(players.map((player) => player.play(undefined, 5)));
  expect(countUnfinished(before.database, [GAMES.mia])).toBe(0);
  await before.close();

  const after = await testServer({ home: before.home });
  expect((await after.sit(waiting, { token: early.token })).table.players).toContain('Ann');
  const back = await Promise.all(players.map(({ token }) => after.sit(code, { token })));
  expect(back[0].table).toMatchObject({ step: 5, view });
  await Promise.all(back.map((player) => player.play()));
  await after.close();

  const without = await testServer({ home: before.home, games: [GAMES.risk] });
  expect((await without.request(`/api/tables/${code}`)).json.error).toMatch(
    /"mia", which is not being served/,
  );
});

test("a table that stopped on a bot's turn goes on", async () => {
  const before = await testServer({
    newPool: () => ({ ...inlinePool, run: () => new Promise(() => undefined) }),
  });
  const code = await before.create({ players: ['random', 'random'] });
  await before.close();
  const watcher = await (await testServer({ home: before.home })).watch(code);
  expect(await watcher.until(({ outcome, trouble }) => outcome || trouble)).toMatchObject({ trouble: null });
});

test('nobody sees a step that cannot be stored, and play goes on once it can', async () => {
  const server = await testServer();
  const { players } = await server.begin();
  const other = await openDatabase(server.home);
  onTestFinished(() => other.close());
  other.script('BEGIN IMMEDIATE');
  players[0].send({ type: 'play', step: 0, action: { hole: 1 } });
  const { step, trouble } = await players[1].until((table) => table.trouble || table.step > 0);
  expect([step, trouble?.reason]).toEqual([0, expect.stringMatching(/^The server's database is locked/)]);
  expect((await server.request('/healthz')).status).toBe(200);
  other.script('ROLLBACK');
  await players[1].until((table) => table.step === 1 && table.trouble === null);
  expect(server.warnings).toEqual([expect.stringContaining(server.home)]);
});

test('codes grow longer as tables grow many', () => {
  expect([0, 158, 161, 3300, 49_999].map((tables) => newCode(tables).length)).toEqual([4, 4, 5, 6, 6]);
});
