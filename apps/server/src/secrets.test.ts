import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '@parlor/arena/testing';
import { Match, pick, Stream } from '@parlor/core';
import { linesOf } from '@parlor/table/client';
import { messageSchema } from '@parlor/table/protocol';
import { expect, test } from 'vitest';
import { testServer } from './testing/index.ts';
import { hashOf } from './tokens.ts';

function objectsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return [value, ...Object.values(value).flatMap(objectsIn)];
}

/** Whose secrets lie anywhere in a message, by the rule book and not by the game's own filters. */
const SECRETS = {
  mia: (part) => {
    if (typeof part.roll !== 'string' || part.type === 'shown') return [];
    if (part.type === 'looked') return [[part.seat]];
    if (part.phase === 'announce') return [[part.actor]];
    const latest = part.phase === 'check-or-roll' && part.announcements.at(-1);
    return [latest?.looked ? [latest.seat] : []];
  },
  risk: (part) => {
    if (part.type === 'drew' && part.card) return [[part.seat]];
    if (part.type === 'cards-captured' && part.cards) return [[part.seat, part.loser]];
    if (part.type === 'mission-given') return [[part.seat]];
    if (part.deck || part.discards) return [[]];
    const missions = (part.phase !== 'over' && part.type !== 'ended' && part.missions) || [];
    return [
      ...(part.hands?.flatMap((hand, seat) => (hand?.length > 0 ? [[seat]] : [])) ?? []),
      ...missions.flatMap((mission, seat) => (mission ? [[seat]] : [])),
    ];
  },
};

/** For each secret in it, the seats that may know. */
const secretsIn = (game, message) => objectsIn(message).flatMap(SECRETS[game]);

const RISK = {
  game: 'risk',
  players: ['you', 'you', 'you', 'you', 'aggressive'],
  map: 'oceania',
  maxTurns: 5,
};
const TABLES = {
  mia: { game: 'mia', players: ['you', 'you', 'you', 'you', 'bluffer'], settings: { rounds: 25 } },
  risk: RISK,
  'risk with missions': { ...RISK, map: 'world', maxTurns: 3, settings: { goal: 'missions', deal: 'claim' } },
};

/** Mia's players look, and Risk's attack with all they have, so that there are secrets to keep. */
function chooser() {
  const random = new Stream(1, 0);
  return ({ choices }) => {
    const eager = choices.findLast(({ action }) => action.look || action.type === 'attack');
    return (eager && random.below(8) > 0 ? eager : pick(choices, random)).action;
  };
}

test.each(Object.keys(TABLES))(
  "in %s no byte to a client holds another's secret, a token or the key",
  async (name) => {
    const { game } = TABLES[name];
    const server = await testServer();
    const choose = chooser();
    const answers = [await server.request('/api/tables', { body: TABLES[name] })];
    const { code } = answers[0].json;
    const watchers = [await server.watch(code)];
    const players = [];
    for (const name of ['Ann', 'Bo', 'Cy']) players.push(await server.sit(code, { name }));
    await players[2].sit({ name: 'Di' });

    const hintsFirst = (player) => (table) => {
      if (table.step % 25 === 0) player.send({ type: 'hint', step: table.step });
      return choose(table);
    };
    await Promise.all(
      players.map((player) => player.play(hintsFirst(player), { mia: 60, risk: 190 }[name] ?? 110)),
    );
    for (const player of players)
      expect(await player.ask({ type: 'record' }, 'refused', 'record')).toHaveProperty('reason');
    for (const path of ['', '/record', '/review'])
      answers.push(await server.request(`/api/tables/${code}${path}`));
    watchers.push(await server.watch(code));
    const returned = await Promise.all(players.map(({ token }) => server.sit(code, { token })));
    await Promise.all(returned.map((player) => player.play(choose)));
    const record = (await server.request(`/api/tables/${code}/record`)).json;

    const tokens = players.map(({ token }) => token);
    const forbidden = [
      record.key.slice(0, 12),
      record.key.slice(-12),
      String(record.seed),
      ...tokens,
      ...tokens.map(hashOf),
    ];
    const found = (text) => forbidden.filter((word) => text.includes(word));
    for (const { text, headers } of answers) expect(found(text + JSON.stringify(headers))).toEqual([]);
    let ownSecrets = 0;
    for (const [index, client] of [...players, ...returned, ...watchers].entries()) {
      const held = client.table.held.map(({ seat }) => seat);
      const { terms } = client.messages.findLast(({ about }) => about).about;
      const firstSocket = index < 6 ? players[index % 3] : watchers[0];
      const linesSeen = new Set(firstSocket.messages.flatMap(({ log = [] }) => log.map(({ text }) => text)));
      let actor;
      for (const [place, message] of client.messages.entries()) {
        expect(found(client.texts[place])).toEqual(message.type === 'seated' ? [client.token] : []);
        // So nothing rides in a field that is not looked at below.
        expect(messageSchema.parse(message)).toEqual(message);
        const secrets = secretsIn(game, message);
        expect(secrets.filter((knowers) => !knowers.some((seat) => held.includes(seat)))).toEqual([]);
        ownSecrets += secrets.length;
        if (message.type === 'table') actor = message.actor;
        if (!held.includes(actor)) expect([message.choices ?? [], message.coach ?? null]).toEqual([[], null]);
        if (message.type !== 'table' || message.view === null) continue;
        // The log says only what the client could have worked out.
        const { players: names, events, view, mover } = message;
        expect(message.log).toEqual(
          linesOf(GAMES[game].commentary, { names, terms }, { events, view, step: { seat: mover } }),
        );
        expect(message.past?.log.filter(({ text }) => !linesSeen.has(text)) ?? []).toEqual([]);
      }
    }
    expect(ownSecrets).toBeGreaterThan(5);

    // The search does find what the referee sees.
    const match = new Match(GAMES[game], record);
    const hidden = [];
    match.listen(() => hidden.push(...secretsIn(game, [match.view('host'), match.latestEvents('host')])));
    for (const step of record.steps) match.retake(step);
    expect(hidden.length).toBeGreaterThan(5);
  },
);

test('each game has a key of its own, which no client chooses', async () => {
  const server = await testServer();
  const keys = [];
  for (let count = 0; count < 2; count++) {
    const { code, players } = await server.begin({ seed: 1, key: '0'.repeat(32) });
    await players[0].ask({ type: 'resign' }, 'table');
    keys.push((await server.request(`/api/tables/${code}/record`)).json.key);
  }
  expect(keys).toEqual([expect.stringMatching(/^[\da-f]{32,}$/), expect.not.stringContaining(keys[0])]);
});

test('an undo waits for every other person', async () => {
  const { players } = await (await testServer()).begin({ game: 'yatzy' });
  const [mover, other] = players;
  await mover.refusal({ type: 'play', step: 0, action: mover.table.choices[0].action });
  mover.send({ type: 'undo' });
  mover.send({ type: 'answer-undo', agree: true });
  await other.until(({ undo }) => undo);
  expect(await mover.refusal({ type: 'undo' })).toMatch(/already/);
  expect(other.table.step).toBe(1);
  other.send({ type: 'answer-undo', agree: true });
  await mover.until(({ step }) => step === 0);
});

test('only its token moves for a seat, and the token is stored only as a hash', async () => {
  const server = await testServer();
  const [{ code, players }, elsewhere] = [await server.begin(), await server.begin()];
  const [mover, other] = players;
  const move = { type: 'play', step: 0, action: { hole: 1 } };
  const stranger = await server.connect(code);
  for (const client of [other, stranger, await server.watch(code)]) {
    for (const command of [move, { type: 'resign', seat: 0 }, { type: 'give', seat: 0, bot: 'random' }])
      expect(await client.refusal(command)).toBeDefined();
  }
  for (const token of [hashOf(mover.token), elsewhere.players[0].token, mover.token.slice(1), 'profile 1'])
    await expect(stranger.sit({ token })).rejects.toThrow(/no seat/);
  await expect(stranger.sit({ name: mover.table.players[0] })).rejects.toThrow(/taken/);
  expect(await mover.refusal(move)).toBeUndefined();

  expect(Buffer.from(mover.token, 'base64url').length).toBeGreaterThanOrEqual(16);
  const files = readdirSync(server.home).filter((name) => name.startsWith('parlor.db'));
  const stored = files.map((name) => readFileSync(join(server.home, name), 'latin1')).join();
  expect([stored.includes(mover.token), stored.includes(hashOf(mover.token))]).toEqual([false, true]);
});
