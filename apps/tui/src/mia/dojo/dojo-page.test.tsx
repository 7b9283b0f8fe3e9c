import { range } from '@parlor/core';
import { DojoTally } from '@parlor/observers/mia';
import { BehaviorSubject } from 'rxjs';
import { expect, test, vi } from 'vitest';
import { openApp } from '../../testing/index.tsx';
import { DojoPage } from './dojo-page.tsx';

/** The last player loses each round by taking no turn. */
function boardOf(players, rounds = 20) {
  const tally = new DojoTally();
  for (const player of players) tally.enter(player);
  for (let round = 0; round < rounds; round++) {
    tally.add({ players, losers: players.slice(-1), reason: 'DID_NOT_TAKE_TURN' });
    tally.tick();
  }
  const missing = Math.max(0, 2 - players.length);
  return {
    addresses: ['127.0.0.1:9000'],
    rounds,
    missing,
    spectators: 0,
    standings: tally.standings(() => 'playing'),
  };
}

const bots = (count) => range(count).map((index) => `bot-${index}!`);

async function show(board, size) {
  const boards = new BehaviorSubject(board);
  return { boards, app: await openApp(<DojoPage boards={boards} />, size) };
}

test('the board tells where to connect, follows the rounds and closes with the dojo', async () => {
  const { app, boards } = await show(boardOf([], 0));
  await app.until(/Waiting for 2 more players[^]*REGISTER;your-name[^]*127.0.0.1:9000/);
  boards.next(boardOf(['骰子\x1b[2J', 'bob']));
  await app.until(/1 骰子\[2J +20 100.0% ▇+\s+2 bob +0 +0.0% ▁+ +100% took no turn/);
  boards.complete();
  await vi.waitFor(() => expect(app.hasLeft()).toBe(true), { timeout: 60_000 });
});

test.each([
  [30, 80, 24],
  [30, 120, 40],
  [64, 120, 40],
])('%i players are all on a screen of %i×%i', async (count, width, height) => {
  const { app } = await show(boardOf(bots(count)), { width, height });
  const text = await app.until('round 20');
  expect(bots(count).filter((name) => !text.includes(name))).toEqual([]);
});

test('Tab shows every reason, and the arrows reach the last player', async () => {
  const { app } = await show(boardOf(bots(30)));
  await app.until('round 20');
  await app.press('tab', ...Array(5).fill('down'));
  await app.until(/bot-29!( +·){6} +100% +·/);
});
