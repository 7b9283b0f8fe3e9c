import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { lineUp } from '@parlor/arena';
import { GAMES } from '@parlor/arena/testing';
import { onTestFinished, vi } from 'vitest';
import { Dojo } from '../dojo.ts';

const TIME_LIMIT_MS = 250;

/** A dojo on a free loopback port. Its clock stands still until a test moves it, so no answer is ever late. */
export async function openDojo({ players = [], ...options } = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  const builtIn = lineUp(
    GAMES.mia,
    players.map((player) => ({ player })),
  );
  const usual = {
    address: '127.0.0.1',
    port: 0,
    tables: {},
    seed: 1,
    timeLimitMs: TIME_LIMIT_MS,
    waitFor: 2,
  };
  const dojo = await Dojo.open({ ...usual, builtIn, ...options });
  onTestFinished(() => {
    dojo.stop();
    vi.useRealTimers();
  });
  return { dojo, ended: dojo.play() };
}

export const runOutOfTime = () => void vi.advanceTimersByTime(TIME_LIMIT_MS);

export const tokenOf = (message: string) => message.split(';').at(-1);

/** A real UDP client. `reply` may answer each message; `next` reads on to the next one with that start. */
export async function connect(dojo: Dojo, reply?: (message: string) => string | undefined) {
  const socket = createSocket('udp4');
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void socket.close());
  const heard: string[] = [];
  let read = 0;
  const send = (message: string | Buffer) => socket.send(message, dojo.endpoint.port, '127.0.0.1');
  socket.on('message', (datagram) => {
    heard.push(String(datagram));
    const answer = reply?.(String(datagram));
    if (answer !== undefined) send(answer);
  });
  const next = async (start = '') => {
    for (;;) {
      while (read < heard.length) if (heard[read++].startsWith(start)) return heard[read - 1];
      await once(socket, 'message');
    }
  };
  const request = (message: string) => {
    read = heard.length;
    send(message);
    return next(message.startsWith('UN') ? 'UNREGISTERED' : 'RE');
  };
  return { heard, send, next, request };
}

export async function register(dojo: Dojo, name: string, reply?: (message: string) => string | undefined) {
  const client = await connect(dojo, reply);
  await client.request(`REGISTER;${name}`);
  return { ...client, name };
}

export const joins = (message: string) =>
  message.startsWith('ROUND STARTING') ? `JOIN;${tokenOf(message)}` : undefined;

/** Opens with the truth, and otherwise wants to see. */
export function simpleBot() {
  let opening = true;
  return (message: string) => {
    const [keyword, dice] = message.split(';');
    if (keyword === 'ROUND STARTED' || keyword === 'ANNOUNCED') opening = keyword === 'ROUND STARTED';
    if (keyword === 'YOUR TURN') return `${opening ? 'ROLL' : 'SEE'};${tokenOf(message)}`;
    return keyword === 'ROLLED' ? `ANNOUNCE;${dice};${tokenOf(message)}` : joins(message);
  };
}
