import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { range } from '@parlor/core';
import { expect, onTestFinished, test } from 'vitest';
import { MOST_MISSES } from './roster.ts';
import { openDojo, register, runOutOfTime, simpleBot } from './testing/index.ts';

test('the master keeps what it learns from round to round', async () => {
  const leadOf = async (player) => {
    const { ended } = await openDojo({ players: ['sceptic', player], rounds: 1500 });
    return (await ended).standings.find((standing) => standing.player === player).points;
  };
  expect(await leadOf('master')).toBeGreaterThan((await leadOf('equilibrium')) + 75);
});

const FLOOD = `
const socket = require('node:dgram').createSocket('udp4');
const junk = ['', 'JOIN', 'JOIN;x', 'ANNOUNCE;9,9;x', 'REGISTER;a b', ';;;', 'x'.repeat(2000), Buffer.from([255, 0, 254])];
const sendFrom = (count) => count < 100000 ? socket.send(junk[count % junk.length], () => sendFrom(count + 1)) : socket.close();
socket.connect(Number(process.argv[1]), '127.0.0.1', () => sendFrom(0));`;

test('30 clients miss no round beside a dead one and 100,000 malformed datagrams', async () => {
  const { dojo } = await openDojo({ waitFor: 31 });
  const dead = await register(dojo, 'dead');
  let joined = 0;
  const counting = (bot) => (message) => (
    (joined += Number(message.startsWith('ROUND STARTING'))),
    bot(message)
  );
  const honest = [];
  for (const index of range(30)) honest.push(await register(dojo, `bot${index}`, counting(simpleBot())));
  for (let round = 1; round <= MOST_MISSES; round++) {
    while (joined < 30 * round) await new Promise(setImmediate);
    // The reply shows that the host has read all that was sent before.
    await honest[round].request('REGISTER;');
    runOutOfTime();
  }

  // The clock stands still from here on, so one lost datagram would stop the rounds for good.
  const before = dojo.board.rounds;
  const flood = spawn(process.execPath, ['-e', FLOOD, String(dojo.endpoint.port)]);
  onTestFinished(() => void flood.kill());
  expect(await once(flood, 'exit')).toEqual([0, null]);
  const during = dojo.board.rounds;
  await honest[0].next(`ROUND STARTED;${during + 5};`);

  const { rounds, standings } = dojo.board;
  expect(during).toBeGreaterThan(before);
  expect(dead.heard[0]).toBe('REGISTERED');
  expect(standings.filter((standing) => standing.rounds === rounds)).toHaveLength(30);
  expect(standings.filter(({ losses }) => losses.DID_NOT_TAKE_TURN + losses.DID_NOT_ANNOUNCE > 0)).toEqual(
    [],
  );
});
