import { approveUser, createUser, editProfile, identify, setApproval, signUp } from '@parlor/persistence';
import { named, PASSWORD, playedRecord, storeGame, storeRanking } from '@parlor/persistence/testing';
import { scratchReviewer } from '@parlor/table/testing';
import { expect, test } from 'vitest';
import { only, testServer } from '../testing/index.ts';

/** The administrator Ada has a password and an image. Bo has neither. */
async function serverWithProfiles(options = {}) {
  const server = await testServer(options);
  const ada = await signUp(server.database, {
    ...named('Ada', PASSWORD),
    image: new Uint8Array(32 * 32 * 3),
  });
  await createUser(server.database, ada, named('Bo'), 'player');
  const logIn = (username, password, headers = {}) =>
    server.request('/api/login', { body: { username, password }, headers });
  return { ...server, ada, logIn };
}

const cookieOf = ({ headers }) => ({ headers: { Cookie: headers['set-cookie'][0].split(';')[0] } });

test("a profile sees its own progress, and a guest nobody's", async () => {
  const server = await serverWithProfiles();
  storeGame(server.database, playedRecord('mia'), [server.ada]);
  expect((await server.request('/api/me/progress')).status).toBe(401);
  const ada = cookieOf(await server.logIn('ada', PASSWORD));
  expect((await server.request('/api/me/progress', ada)).json).toEqual({ waiting: 1, games: [] });
  await scratchReviewer(server.database).catchUp();
  const { json } = await server.request('/api/me/progress', ada);
  expect(json).toMatchObject({ waiting: 0, games: [{ game: 'mia', reviewed: 1 }] });
});

test('a profile plays from two devices, and has its rank, history, record and image', async () => {
  const server = await serverWithProfiles();
  const login = await server.logIn('ada', PASSWORD);
  expect(login.headers['set-cookie'][0]).toMatch(/HttpOnly; SameSite=Strict$/);
  expect(login.json).toMatchObject({ username: 'Ada', overall: null, history: [] });
  const ada = cookieOf(login);
  const code = await server.create();
  const phone = await server.sit(code, { name: 'Other' }, ada);
  const guest = await server.sit(code, { name: 'Ada' });
  const { seat } = phone.table;
  expect([guest.table.seats[seat].profile, guest.table.seats[1 - seat].profile]).toEqual(['Ada', undefined]);
  expect((await server.request(`/api/tables/${code}`, ada)).json.held).toEqual([seat]);
  expect((await server.sit(code, {}, ada)).table.seat).toBe(seat);
  expect((await server.sit(code, { token: phone.token })).table.seat).toBe(seat);
  await guest.ask({ type: 'resign' }, 'table');

  expect((await server.request('/api/me', ada)).json).toMatchObject({
    overall: { rank: 1, wins: 1 },
    ranks: [{ game: 'mancala', title: 'Mancala', rank: 1 }],
    tables: [code],
    history: [{ number: 1, seat, unranked: null, players: guest.table.players }],
  });
  expect((await server.request('/api/me/history?before=1', ada)).json).toEqual({ history: [], more: false });
  expect((await server.request('/api/leaderboard?game=Mancala')).json.rows).toMatchObject([
    { username: 'Ada' },
  ]);
  expect((await server.request('/api/games/1/record', ada)).json.outcome).toEqual(guest.table.outcome);
  expect((await server.request('/api/profiles/ADA/image')).bytes.toString('latin1', 1, 4)).toBe('PNG');
  expect((await server.request('/api/profiles/Bo/image')).status).toBe(204);

  await (await server.begin()).players[0].ask({ type: 'resign' }, 'table');
  expect((await server.request('/api/games/1/record')).status).toBe(401);
  expect((await server.request('/api/games/2/record', ada)).status).toBe(404);
  expect(
    (await server.request('/api/me', { headers: { Cookie: `parlor-login=${phone.token}` } })).json,
  ).toBeNull();
  await server.request('/api/logout', { method: 'POST', ...ada });
  expect((await server.request('/api/me', ada)).json).toBeNull();
  await editProfile(server.database, server.ada, named('Ada', 'another'));
  await expect(server.sit(code, { token: phone.token })).rejects.toThrow(/no seat/);
});

test('a profile needs its password, one without cannot log in, and a sign-up waits for the terminal', async () => {
  const server = await serverWithProfiles({
    url: 'https://parlor.example.org',
    address: { signUps: only(2) },
  });
  const signUpAs = (username) =>
    server.request('/api/profiles', { body: { username, password: 'x', role: 'administrator' } });
  expect((await signUpAs('Cy')).status).toBe(202);
  expect((await signUpAs('')).status).toBe(400);
  expect((await signUpAs('Di')).status).toBe(429);
  const refused = await Promise.all(
    [
      ['Ada', ''],
      ['Bo', ''],
      ['Cy', 'x'],
      ['Adam', PASSWORD],
    ].map((login) => server.logIn(...login)),
  );
  expect(
    new Set(refused.map(({ status, text, headers }) => [status, text, headers['set-cookie']].join())),
  ).toEqual(new Set([`401,${refused[0].text},`]));
  approveUser(server.database, server.ada, 'Cy');
  expect((await server.logIn('Cy', 'x', { Host: 'parlor.example.org' })).headers['set-cookie'][0]).toContain(
    'Secure',
  );
});

test('where approval is off everywhere a sign-up logs in at once, and is remembered only if it asks', async () => {
  const server = await serverWithProfiles();
  const signUpAs = (username) => server.request('/api/profiles', { body: { username, password: 'x' } });
  setApproval(server.database, server.ada, 'off');
  expect(await signUpAs('Cy')).toMatchObject({ status: 202, json: { approved: false } });
  setApproval(server.database, server.ada, 'off-everywhere');
  expect(await signUpAs('Di')).toMatchObject({ status: 201, json: { approved: true } });
  const cookie = async (remember) =>
    (await server.request('/api/login', { body: { username: 'Di', password: 'x', remember } })).headers[
      'set-cookie'
    ][0];
  expect(await cookie(false)).not.toContain('Max-Age');
  expect(await cookie(true)).toContain('Max-Age');
});

test("a profile has its rating, and the news of its favourites' ranked games", async () => {
  const server = await serverWithProfiles();
  const bo = await identify(server.database, 'Bo');
  storeRanking(server.database, 'yatzy', [server.ada, 'random']);
  storeRanking(server.database, 'yatzy', [bo, 'hard']);
  storeRanking(server.database, 'yatzy', [bo]);
  const ada = cookieOf(await server.logIn('Ada', PASSWORD));
  const mark = async (username, login = ada) =>
    (await server.request('/api/me/favourites', { body: { username, marked: true }, ...login })).status;
  expect([await mark('Bo', {}), await mark('Ada'), await mark('Nobody'), await mark('Bo')]).toEqual([
    401, 400, 400, 204,
  ]);
  const me = (await server.request('/api/me', ada)).json;
  expect(me).toMatchObject({ favourites: ['Bo'], ranks: [{ rating: { provisional: true, ratedGames: 1 } }] });
  expect(me.news).toEqual([{ username: 'Bo', title: 'Yatzy', endedAt: expect.any(String), result: 'won' }]);
  expect((await server.request('/api/leaderboard?by=rating')).json.rows).toMatchObject([
    { rank: 1, username: 'Bo', game: 'yatzy' },
    { rank: 2, username: 'Ada', ...me.ranks[0].rating },
  ]);
});

test('wrong passwords are limited for an address and for a profile, also when sent at once', async () => {
  const server = await serverWithProfiles({
    proxies: ['127.0.0.1'],
    address: { wrongPasswords: only(2) },
    limits: { wrongPasswordsOfProfile: only(3) },
  });
  const attempt = async (address, username, password) =>
    (await server.logIn(username, password, { 'X-Forwarded-For': `192.0.2.${address}` })).status;
  expect((await Promise.all([1, 2, 3].map(() => attempt(1, 'Ada', 'guess')))).sort()).toEqual([
    401, 401, 429,
  ]);
  expect([await attempt(1, 'Ada', PASSWORD), await attempt(2, 'Ada', PASSWORD)]).toEqual([429, 200]);
  expect([await attempt(2, 'ADA', 'guess'), await attempt(3, 'Ada', 'guess')]).toEqual([401, 429]);
});
