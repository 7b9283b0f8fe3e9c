import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pick, Stream } from '@parlor/core';
import { REPOSITORY, scratchFolder } from '@parlor/platform/testing';
import { joinTable } from '@parlor/server/client';
import { reach } from '@parlor/server/testing';
import { expect, onTestFinished, test } from 'vitest';
import { parlor, refusal } from '../testing/index.ts';
import { freePort, startParlor, until } from '../testing/processes.ts';

const PIG = join(REPOSITORY, 'examples', 'games', 'pig.js');

async function serve(port: number, home: string, ...args: string[]) {
  const server = startParlor(['serve', '--port', String(port), ...args], { home });
  await server.says(/127\.0\.0\.1/);
  return { ...server, ...reach(port), link: (code) => `http://127.0.0.1:${port}/${code}` };
}

/** A program that answers each decision with that, and tells each line's type and id on standard error. */
function botAnswering(home: string, reply: string) {
  const file = join(home, 'my bot.mjs');
  writeFileSync(
    file,
    `import { createInterface } from 'node:readline';
    for await (const line of createInterface({ input: process.stdin })) {
      const { type, id, map, view } = JSON.parse(line);
      if (type !== 'decide' || view.phase === 'defend') console.error(type, map?.name ?? view?.phase ?? '');
      if (type === 'decide') console.log(JSON.stringify({ id, ...${reply} }));
    }`,
  );
  return ['--bot', file, '--time-limit', '170000'];
}

test('serve tells its link and how to let phones in, and refuses in one line', async () => {
  const [port, home] = [await freePort(), scratchFolder()];
  const server = await serve(port, home);
  expect((await server.request('/')).text).toContain('/assets/main-');
  expect(refusal(1, ['serve', '--port', String(port)])).toMatch(/in use/);
  expect(refusal(2, ['serve', '--url', 'parlor.example.org'])).toMatch(/https:\/\/parlor\.example\.org/);
  expect(refusal(2, ['join', `127.0.0.1:${port}`, ...botAnswering(home, '{}')])).toMatch(/with its code/);
  expect(refusal(1, ['join', server.link('aaaa'), ...botAnswering(home, '{}')])).toMatch(/no table "AAAA"/);
  const { status, stdout, stderr } = await server.kill('SIGINT');
  expect([status, stderr]).toEqual([130, '']);
  expect(stdout).toMatch(/█▀▀▀▀▀█[^]*Parlor is at http:\/\/127\.0\.0\.1:\d+\n.*--listen 0\.0\.0\.0/);
  expect(refusal(1, ['join', server.link('AAAA'), ...botAnswering(home, '{}')])).toMatch(/Cannot reach/);
});

test('game files are served from --game and the games folder, and --json prints one line', async () => {
  const [port, home] = [await freePort(), scratchFolder()];
  cpSync(join(PIG, '..', 'liars-dice.js'), join(home, 'games', 'liars-dice.js'));
  const server = await serve(port, home, '--game', PIG, '--json');
  const { games } = (await server.request('/api/games')).json;
  expect(games.filter(({ fromFile }) => fromFile)).toHaveLength(2);
  const code = await server.create({ game: 'pig', players: ['you', 'twenty'], settings: { goal: 20 } });
  writeFileSync(join(home, 'seats'), 'a file in the way of the tokens');
  const bot = botAnswering(home, '{ choice: 0 }');
  const { stdout, stderr } = parlor(['join', server.link(code), '--json', ...bot], { home });
  expect(stderr).toMatch(/cannot come back to this seat\. Cannot make the folder/);
  const record = (await server.request(`/api/tables/${code}/record`)).json;
  expect(JSON.parse(stdout)).toMatchObject({ game: 'pig', outcome: record.outcome });
  expect((await server.kill('SIGINT')).stdout).toBe(`{"url":"http://127.0.0.1:${port}"}\n`);
});

test('a program hears each decision of Risk, goes on after a restart, and resigns on a fault', async () => {
  const [port, home] = [await freePort(), scratchFolder()];
  const first = await serve(port, home);
  const code = await first.create({ game: 'risk', players: ['you', 'you'], map: 'oceania', maxTurns: 3 });
  const bot = startParlor(['join', first.link(code), ...botAnswering(home, '{ choice: 0 }')], { home });
  await bot.says(/my bot has a seat, and waits/);
  const person = await first.sit(code);
  await person.play(undefined, 10);
  await first.kill();
  const second = await serve(port, home);
  await (await second.sit(code, { token: person.token })).play();
  const { status, stdout, stderr } = await bot.ended;
  expect([status, stdout]).toEqual([0, expect.stringContaining('my bot (yours)')]);
  expect(stderr).toMatch(/start oceania[^]*Connected again[^]*my bot: end/);
  // A served table has no seed, and in a rare game the bot is never attacked.
  const { seats, steps } = (await second.request(`/api/tables/${code}/record`)).json;
  const own = seats.findIndex(({ name }) => name.includes('my bot'));
  const defences = steps.filter(({ seat, action }) => seat === own && action?.type === 'defend');
  expect(own).toBeGreaterThanOrEqual(0);
  expect(stderr.match(/decide defend/g) ?? []).toHaveLength(defences.length);

  const other = await second.create({ players: ['you', 'random'] });
  const faulty = parlor(['join', second.link(other), ...botAnswering(home, '{ action: { hole: 9 } }')]);
  expect([faulty.status, faulty.stderr]).toEqual([
    1,
    expect.stringMatching(/my bot resigns. Illegal action/),
  ]);
  await until(async () => (await second.request(`/api/tables/${other}/record`)).status === 200);
});

test("a program at a served table reads the choices' odds, and gives standing orders", async () => {
  const [port, home] = [await freePort(), scratchFolder()];
  const server = await serve(port, home);
  const code = await server.create({
    game: 'risk',
    players: ['you', 'aggressive'],
    map: 'oceania',
    maxTurns: 3,
  });
  const reply = `(({ action } = {}) => ({
    askToDefend: false,
    ...(view.phase === 'opening' ? { order: { type: 'place-automatically' } } : action ? { order: { ...action, type: 'blitz' } } : { choice: 0 }),
  }))(JSON.parse(line).choices.find(({ action, conquer }) => action.type === 'attack' && conquer.toFixed()))`;
  const { status, stderr } = parlor(['join', server.link(code), ...botAnswering(home, reply)]);
  expect([status, stderr]).toEqual([0, expect.stringContaining('end over')]);
  expect(stderr).not.toContain('decide defend');
});

const TABLES = [
  { game: 'risk', players: ['you', 'you', 'benevolent'], map: 'oceania' },
  { game: 'farkle', players: ['you', 'you', 'random'], settings: { target: 10_000 } },
  { game: 'yatzy', players: ['you', 'you', 'random', 'random'] },
  { game: 'mia', players: ['you', 'you', 'sceptic'], settings: { rounds: 1000 } },
  { game: 'mancala', players: ['you', 'you'] },
];

/** Plays at random, and asks for a rematch at each end. It remembers each step that it is shown. */
async function rememberingPlayer(link: string, name: string, tokenFolder: string, faults: string[]) {
  const random = new Stream(1, 0);
  const player = { connected: true, steps: 0, round: 0, step: -1, seen: '', view: '' };
  const act = ({ step, choices, outcome }) => {
    if (!outcome && choices.length === 0) return;
    const command = outcome
      ? { type: 'rematch' }
      : { type: 'play', step, action: pick(choices, random).action };
    // At full speed, the tables of people alone would leave a busy machine no time for the bots.
    setTimeout(async () => (await joined).send(command), random.below(500));
  };
  const onMessage = (message) => {
    if (message.type !== 'table' || message.view === null) return;
    const { step, about, events, view, past } = message;
    const round = about?.round ?? player.round;
    const seen = JSON.stringify(events);
    if (round < player.round || (round === player.round && step < player.step))
      faults.push(`${link} went back from step ${player.step} to ${step}.`);
    else if (round === player.round) {
      // The step that it saw last is this one, or lies in the past that came with it.
      const again = step === player.step ? events : past?.steps.at(player.step - step)?.events;
      if (again && JSON.stringify(again) !== player.seen) faults.push(`${link} changed step ${player.step}.`);
      if (step === player.step && JSON.stringify(view) !== player.view)
        faults.push(`${link} changed its view.`);
    }
    Object.assign(player, {
      round,
      step,
      seen,
      view: JSON.stringify(view),
      steps: player.steps + Number(!past),
    });
    act(message);
  };
  const joined = joinTable(link, {
    ...{ name, tokenFolder, onMessage },
    onConnection: (connected) => (player.connected = connected),
    onLost: (failure) => faults.push(failure.message),
  });
  onTestFinished((await joined).close);
  return player;
}

test('20 kills with 50 tables in play lose no step that any client saw, and all come back by themselves', async () => {
  const [port, home] = [await freePort(), scratchFolder()];
  let server = await serve(port, home, '--json');
  const faults = [];
  const seatTwo = async (_, index) => {
    const link = server.link(await server.create(TABLES[index % TABLES.length]));
    return Promise.all(
      ['Ann', 'Bo'].map((name) => rememberingPlayer(link, name, join(home, 'seats'), faults)),
    );
  };
  const players = (await Promise.all(Array.from({ length: 50 }, seatTwo))).flat();
  const allMoveOn = () => {
    const before = players.map(({ steps }) => steps);
    const stuck = () =>
      players.filter(({ connected, steps }, index) => !connected || steps === before[index]);
    return expect.poll(() => (faults.length > 0 ? [] : stuck()), { timeout: 170_000 }).toEqual([]);
  };
  for (let kill = 0; kill < 20; kill++) {
    await allMoveOn();
    await server.kill('SIGKILL');
    await until(() => players.every(({ connected }) => !connected));
    server = await serve(port, home, '--json');
  }
  await allMoveOn();
  expect(faults).toEqual([]);
}, 900_000);
