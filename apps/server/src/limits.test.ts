import { once } from 'node:events';
import { connect } from 'node:net';
import { inlinePool } from '@parlor/platform';
import { CLOSE_CODES } from '@parlor/table/api';
import { expect, test, vi } from 'vitest';
import { LIMITS, TokenBucket } from './limits.ts';
import { only, testServer } from './testing/index.ts';

const soon = (holds) => vi.waitUntil(holds, { timeout: 170_000, interval: 10 });
const from = (address) => ({ 'X-Forwarded-For': address });
const NEW_TABLE = { game: 'mancala', players: ['you', 'you'] };

async function statuses(count, request) {
  const found = [];
  for (let index = 0; index < count; index++) found.push((await request(index)).status);
  return found;
}

test('a bucket allows its burst, and then its rate', ({ onTestFinished }) => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const bucket = new TokenBucket({ burst: 3, everyMs: 100 });
  expect([1, 2, 3].map(() => (bucket.spend(), bucket.waitMs))).toEqual([0, 0, 100]);
  vi.advanceTimersByTime(100);
  expect([bucket.waitMs, bucket.full]).toEqual([0, false]);
  vi.advanceTimersByTime(200);
  expect(bucket.full).toBe(true);
});

test("a message's size, and a request's", async () => {
  const server = await testServer();
  const { players } = await server.begin();
  const padded = (value, bytes) => JSON.stringify(value).padEnd(bytes);
  await players[0].ask(padded({ type: 'ping' }, LIMITS.messageBytes), 'pong');
  players[0].send(padded({ type: 'ping' }, LIMITS.messageBytes + 1));
  expect(await players[0].closed).toBe(1009);
  const post = (bytes, headers) => server.request('/api/tables', { body: padded(NEW_TABLE, bytes), headers });
  for (const headers of [{}, { 'Transfer-Encoding': 'chunked' }])
    expect(await statuses(2, (more) => post(LIMITS.messageBytes + more, headers))).toEqual([201, 413]);
});

test.each(['messagesOfSocket', 'messages'])(
  'past the rate of %s they wait, and a flood is cut off',
  async (rate) => {
    const server = await testServer({ address: { [rate]: only(5) }, proxies: ['127.0.0.1'] });
    const code = await server.create();
    const [flooder, other] = await Promise.all(
      ['192.0.2.1', '192.0.2.2'].map((address) => server.connect(code, { headers: from(address) })),
    );
    for (let count = 0; count < LIMITS.backlog + 6; count++) flooder.send({ type: 'ping' });
    expect(await flooder.closed).toBe(CLOSE_CODES.tooMuch);
    expect(flooder.messages.map(({ type }) => type)).toEqual([...Array(5).fill('pong'), 'refused']);
    await other.ask({ type: 'ping' }, 'pong');
  },
);

test('messages that waited are all answered, and a flood of pongs counts too', async () => {
  const server = await testServer({ address: { messagesOfSocket: { burst: 2, everyMs: 5 } } });
  const player = await server.connect(await server.create());
  for (let count = 0; count < 20; count++) player.send({ type: 'ping' });
  await soon(() => player.messages.length === 20);
  for (let count = 0; count < 20 * LIMITS.backlog; count++) player.socket.pong();
  expect(await player.closed).toBe(CLOSE_CODES.tooMuch);
});

test.each([
  ['an address', { address: { sockets: 2 } }, 429],
  ['the server', { limits: { sockets: 2 } }, 503],
])('the sockets of %s', async (_, options, status) => {
  const server = await testServer(options);
  const { code, players } = await server.begin();
  await expect(server.connect(code)).rejects.toThrow(String(status));
  players[0].socket.close();
  await players[1].until(({ seats }) => seats[0].away);
  await server.watch(code);
});

test('the connections of an address, and the time for a request', async () => {
  const server = await testServer({ address: { connections: 1 }, limits: { requestMs: 1000, sweepMs: 20 } });
  const slow = connect(server.port, '127.0.0.1').setEncoding('utf8');
  slow.write('GET /healthz HTTP/1.1\r\n');
  await once(slow, 'connect');
  await expect(server.request('/healthz')).rejects.toThrow();
  expect((await slow.toArray()).join('')).toMatch(/^HTTP\/1.1 408/);
});

test('requests, new tables of an address, tables that need solving, and tables in all', async () => {
  const post = (server, body = NEW_TABLE) => server.request('/api/tables', { body });
  const asked = await testServer({ address: { requests: only(2) } });
  expect(await statuses(3, () => asked.request('/'))).toEqual([200, 200, 429]);
  const busy = await testServer({ address: { newTables: only(2) } });
  expect(await statuses(3, () => post(busy))).toEqual([201, 201, 429]);
  expect(await post(busy)).toMatchObject({
    headers: { 'retry-after': expect.stringMatching(/^3\d\d\d$/) },
    json: {
      error: expect.stringMatching(/^Too many new tables from your address. Try again in \d+ minutes.$/),
    },
  });
  const solving = await testServer({ address: { newRules: only(1) } });
  const farkle = (target) => post(solving, { ...NEW_TABLE, game: 'farkle', settings: { target } });
  expect(await statuses(4, (index) => farkle([6000, 7000, 6000, 5000][index]))).toEqual([201, 429, 201, 201]);
  const full = await testServer({ limits: { tables: 2 } });
  expect(await statuses(3, () => post(full))).toEqual([201, 201, 503]);
});

test('after too many wrong codes a right one tells nothing, unless the address knew it', async () => {
  const server = await testServer({ address: { wrongCodes: only(3) }, proxies: ['127.0.0.1'] });
  const [known, secret] = [await server.create(), await server.create({}, from('192.0.2.1'))];
  const look = (code, headers = {}) => server.request(`/api/tables/${code}`, { headers });
  await expect(server.connect('AAAA')).rejects.toThrow('404');
  expect(await statuses(5, (index) => look(['AAAB', 'AAAC/record', 'AAAD', secret, known][index]))).toEqual([
    404, 404, 429, 429, 200,
  ]);
  expect((await look(known, from('192.0.2.2'))).status).toBe(200);
});

test('behind a named proxy each client has its own limits, and cannot forge another address', async () => {
  const server = await testServer({ address: { newTables: only(1) }, proxies: ['127.0.0.1'] });
  const chains = [
    ['192.0.2.1', 201],
    ['192.0.2.2', 201],
    ['198.51.100.9, 192.0.2.1', 429],
    ['127.0.0.1, ::ffff:192.0.2.2', 429],
    ['2001:db8:0:1::1', 201],
    ['2001:db8:0:1::2', 429],
    ['2001:db8:0:2::1', 201],
  ];
  const post = (index) => server.request('/api/tables', { body: NEW_TABLE, headers: from(chains[index][0]) });
  expect(await statuses(chains.length, post)).toEqual(chains.map(([, status]) => status));
  expect(server.warnings).toEqual([]);
});

test("a header from anyone else is not believed, and brings neither fresh limits nor this machine's", async () => {
  const remote = { ...LIMITS.remote, newTables: only(1) };
  const server = await testServer({ limits: { remote }, proxies: ['192.0.2.99'] });
  const post = (headers) => server.request('/api/tables', { body: NEW_TABLE, headers });
  expect(await statuses(3, (index) => post(from(`192.0.2.${index}`)))).toEqual([201, 429, 429]);
  expect(await statuses(2, () => post({}))).toEqual([201, 201]);
  expect(server.warnings).toEqual([expect.stringContaining('add --proxy 127.0.0.1')]);
  await expect(testServer({ proxies: ['caddy'] })).rejects.toThrow(/address or a range/);
});

test('a client that does not read is dropped, and its table goes on', async () => {
  const unlimited = { burst: 1e9, everyMs: 0 };
  const server = await testServer({
    limits: { unreadBytes: 1000 },
    address: { messages: unlimited, messagesOfSocket: unlimited },
  });
  const { players } = await server.begin({ game: 'risk' });
  const [deaf, other] = players;
  deaf.socket.pause();
  // Each is answered with the whole map, until the system's own buffers are full.
  for (let sent = 0; !other.table.seats[0].away && sent < 5000; sent++) {
    deaf.send({ type: 'sit', token: deaf.token });
    await other.ask({ type: 'ping' }, 'pong');
  }
  expect(other.table.seats[0].away).toBe(true);
});

test('a page that answers no ping is away', async () => {
  const server = await testServer({ limits: { sweepMs: 10, silenceMs: { page: 300, program: 170_000 } } });
  const code = await server.create();
  const other = await server.sit(code, {}, { autoPong: false });
  const pinged = once(other.socket, 'ping');
  const asleep = await server.connect(code, { autoPong: false, origin: server.url });
  asleep.send({ type: 'sit' });
  await other.until(({ seats }) => seats.some(({ away }) => away));
  await pinged;
});

test.each([{ idleMs: 0 }, { loadedTables: 1 }])(
  'under %j empty tables leave memory, and come back',
  async (limit) => {
    const server = await testServer({ limits: { sweepMs: 10, ...limit } });
    const [left, kept] = [await server.begin(), await server.begin()];
    await Promise.all(left.players.map((player) => player.play(undefined, 3)));
    for (const { socket } of left.players) socket.close();
    await soon(() => server.loadedTables() === 1);
    expect((await server.sit(left.code, { token: left.players[0].token })).table.step).toBe(3);
    await Promise.all(kept.players.map((player) => player.play(undefined, 3)));
  },
);

test('a table is deleted when its time is up', async () => {
  const before = await testServer();
  const [waiting, { code, players }] = [await before.create(), await before.begin()];
  await Promise.all(players.map((player) => player.play(undefined, 1)));
  await before.close();
  const after = await testServer({
    home: before.home,
    limits: { keptMs: { ...LIMITS.keptMs, otherwise: -1 } },
  });
  expect(await statuses(2, (index) => after.request(`/api/tables/${[waiting, code][index]}`))).toEqual([
    404, 200,
  ]);
});

/** Threads that do nothing until they are let go. */
function stalledThreads() {
  let letGo;
  const going = new Promise((resolve) => (letGo = resolve));
  const tasks = [];
  const run = async (task, input) => (tasks.push(task.name), await going, inlinePool.run(task, input));
  return { newPool: () => ({ ...inlinePool, run }), tasks, letGo };
}

test('bots and the coach work on threads, while people play on, and the coach has only so much waiting', async () => {
  const { newPool, tasks, letGo } = stalledThreads();
  const server = await testServer({ newPool, address: { coachTasks: 1, reviews: 1 } });
  const bots = await server.watch(await server.create({ players: ['random', 'random'] }));
  const tables = [];
  for (let count = 0; count < 3; count++)
    tables.push(await server.begin({ game: 'mia', settings: { rounds: 1 } }));
  const askers = tables.map(({ players }) => players[players[0].table.actor]);
  for (const asker of askers) await asker.ask({ type: 'hint', step: 0 }, 'status');
  expect((await askers[2].until(({ coach }) => coach.type === 'failed')).coach.reason).toMatch(
    /too many questions/,
  );
  await Promise.all(tables.flatMap(({ players }) => players.map((player) => player.play())));
  const review = (index) => server.request(`/api/tables/${tables[index].code}/review`);
  expect(await statuses(2, review)).toEqual([202, 429]);
  expect([bots.table.step, tasks]).toEqual([0, ['bot:decide', 'coach:advise', 'coach:opening']]);
  letGo();
  await bots.until(({ outcome }) => outcome);
  await soon(async () => (await review(1)).status === 200);
});
