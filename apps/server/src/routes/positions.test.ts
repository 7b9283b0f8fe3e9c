import { expect, test } from 'vitest';
import { testServer } from '../testing/index.ts';

const MIA = { game: 'mia', settings: { rounds: '2' } };

test('no position of a game under way is posed or played on, also after a rematch', async () => {
  const server = await testServer();
  const { code, players } = await server.begin(MIA);
  const statuses = async (query = '') => {
    const ask = async (part, body?) =>
      (await server.request(`/api/tables/${code}/${part}${query}`, { body })).status;
    return [
      await ask('positions/0'),
      await ask('positions/0', { type: 'reveal' }),
      await ask('play-on', { step: 0 }),
    ];
  };
  expect(await statuses()).toEqual([409, 409, 409]);
  await Promise.all(players.map((player) => player.play()));
  for (const player of players) player.send({ type: 'rematch' });
  await players[0].until(({ outcome }) => outcome === null);
  expect(await statuses()).toEqual([409, 409, 409]);
  expect(await statuses('?round=1')).toEqual([200, 200, 201]);
  expect((await server.request('/api/games/1/positions/0')).status).toBe(401);
  expect((await server.request('/api/games/1/play-on', { body: { step: 0 } })).status).toBe(401);
});

test('bad steps and answers are refused in a line', async () => {
  const server = await testServer();
  const { code, players } = await server.begin(MIA);
  const [{ step }] = await Promise.all(players.map((player) => player.play()));
  for (const [part, body, status] of [
    [`positions/${step}`, undefined, 404],
    ['positions/-1', undefined, 400],
    ['positions/0', { type: 'play' }, 400],
    ['positions/0', { type: 'play', action: { check: true } }, 400],
    ['positions/0', { type: 'order', order: { type: 'place-automatically' } }, 400],
    ['play-on', { step }, 400],
    ['play-on', { step: -1 }, 400],
  ]) {
    const answer = await server.request(`/api/tables/${code}/${part}`, { body });
    expect([part, answer.status, answer.json.error]).toEqual([part, status, expect.stringMatching(/^.+$/)]);
  }
});

test('a table that is played on belongs to its token, and outlives a restart', async () => {
  const first = await testServer();
  const { code, players } = await first.begin(MIA);
  await Promise.all(players.map((player) => player.play()));
  const made = (await first.request(`/api/tables/${code}/play-on`, { body: { step: 2 } })).json;
  await first.close();
  const server = await testServer({ home: first.home });
  const player = await server.sit(made.code, { token: made.token });
  expect(await player.until(({ view }) => view !== null)).toMatchObject({
    step: 2,
    ranking: 'assisted',
    held: [{ seat: 0 }, { seat: 1 }],
  });
  const stranger = await server.connect(made.code);
  expect(await stranger.refusal({ type: 'sit', name: 'Bo' })).toMatch(/Every seat is taken/);
});
