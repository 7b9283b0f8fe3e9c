import { writeFileSync } from 'node:fs';
import { ALL_GAMES, GAMES } from '@parlor/arena/testing';
import { accept } from '@parlor/core';
import { finishedGames } from '@parlor/persistence';
import { household } from '@parlor/persistence/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { testServer } from '@parlor/server/testing';
import { openJoined, openSetup } from '@parlor/tui/testing';
import { beforeEach, expect, test, vi } from 'vitest';
import { hostSeat, joinSeat, tokenFolder } from './network.ts';

const MIA_ASKS = /Enter (roll|announce)|c check|l look|r rematch/;

beforeEach(() => {
  vi.stubEnv('PARLOR_HOME', scratchFolder());
  return () => vi.unstubAllEnvs();
});

const join = (server, code: string, name: string) =>
  openJoined((events) => joinSeat(`${server.url}/${code}`, { name }, events), ALL_GAMES);

test('a terminal plays a served game of Mia to its end, and steps through its record', async () => {
  const server = await testServer();
  const code = await server.create({ game: 'mia', players: ['you', 'you'], settings: { points: 2 } });
  const app = await join(server, code, 'Ada');
  expect(await app.until('Waiting for players')).toMatch(new RegExp(`/${code}[^]*Ada \\(you\\)`));
  const friend = await server.sit(code, { name: 'Bo' });
  const ended = friend.play();
  while (!(await app.until(MIA_ASKS)).includes('r rematch'))
    await app.press(/c check|l look/.exec(app.text())?.[0][0] ?? 'enter');
  const { outcome, players } = await ended;
  expect(await app.until('s step through')).toContain(`${players[outcome.places.indexOf(1)]} wins`);
  expect(app.text()).not.toContain('seed');
  await app.press('s');
  await app.until(`Step 0 of ${friend.table.step}`);
});

test('a terminal that cannot keep its token says so before it leaves', async () => {
  writeFileSync(tokenFolder(), 'a file in the way');
  const server = await testServer();
  const code = await server.create({ game: 'mancala', players: ['you', 'random'], settings: {} });
  const app = await join(server, code, 'Ada');
  await app.until('h hint');
  await app.press('escape');
  expect(await app.until('Leave the table?')).toMatch(/cannot come back[^]*Cannot\W+make/);
});

test('a terminal comes back by itself after a restart of the server, votes on an undo, and seats a bot', async () => {
  const first = await testServer();
  const code = await first.create({ game: 'yatzy', players: ['you', 'you'], settings: {} });
  const app = await join(first, code, 'Ada');
  const { token } = await first.sit(code, { name: 'Bo' });
  await app.until(/^ Yatzy(?! · Waiting)/);
  await first.close();
  await app.until('reconnecting');
  const second = await testServer({ home: first.home, port: first.port });
  const friend = await second.sit(code, { token });
  await app.until(/^(?![^]*reconnecting)/);

  if (friend.table.choices.length === 0) {
    await app.until('h hint');
    await app.press('down', 'enter');
  }
  const { step, choices } = await friend.until(({ choices }) => choices.length > 0);
  await friend.ask({ type: 'play', step, action: choices[0].action }, 'table');
  friend.send({ type: 'undo' });
  await app.until('Bo asks to take back a move');
  await app.press('enter', 'y');
  await friend.until((table) => table.step === step);

  friend.socket.close();
  await app.until('away: Bo');
  await app.press('g');
  await app.until('Give the seat to a bot?');
  await app.press('left', 'enter');
  await app.until('h hint');
});

test('the set-up form asks before it serves, shows the link, and keeps the profile of its host', async () => {
  const home = scratchFolder();
  const { database } = await household(home);
  const server = await testServer({ home });
  const host = vi.fn((...given) => hostSeat(server, ...given));
  const seats = [
    { player: 'you', name: '', profile: 'Bo' },
    { player: 'you', name: '' },
  ];
  const app = await openSetup(GAMES.mancala, {
    database: accept(database),
    services: { network: { host } },
    preferences: { 'setup.mancala': { seats, map: '', settings: {}, maxTurns: 'none' } },
  });
  await app.press('down', 'left');
  expect(app.text()).toContain('a friend, by link');
  await app.press('enter');
  await app.until('Open a port to your network?');
  await app.press('enter');
  expect(host).not.toHaveBeenCalled();
  await app.press('y');
  const room = await app.until('Waiting for players');
  expect(room).toContain('█▀▀▀▀▀█');
  const friend = await server.sit(/:\d+\/([A-Z]+)/.exec(room)[1], { name: 'Guest' });
  await friend.until(({ view }) => view !== null);
  friend.send({ type: 'resign' });
  expect(await app.until('r rematch')).toMatch(/Bo wins[^]*Guest resigned[^]*counts on the leaderboard/);
  expect(finishedGames(database, 0, 1)).toMatchObject([{ unranked: null }]);
});
