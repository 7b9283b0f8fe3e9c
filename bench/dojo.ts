// Rounds a second between two trivial clients on loopback: the dojo host, beside a bare Node server
// that exchanges the same messages and knows no rules. Each server is a process of its own.
import { fork } from 'node:child_process';
import { createSocket, type RemoteInfo } from 'node:dgram';
import { once } from 'node:events';
import { Dojo } from '@parlor/tournament/mia';
import { median } from './support/measure.ts';

const LOOPBACK = '127.0.0.1';
const WARM_UP = 2000;
const ROUNDS = 5000;
const REPEATS = 3;
const PATIENCE_MS = 120_000;
const TOKEN = 'c500e1e0-8050-46f2-b557-14001162c04f';

async function serveDojo(): Promise<number> {
  const usual = { address: LOOPBACK, port: 0, builtIn: [], tables: {}, seed: 1, waitFor: 2 };
  const dojo = await Dojo.open({ ...usual, timeLimitMs: PATIENCE_MS });
  void dojo.play();
  return dojo.endpoint.port;
}

async function serveEcho(): Promise<number> {
  const socket = createSocket('udp4');
  const clients: RemoteInfo[] = [];
  let joins = 0;
  const tell = (seat: number, text: string): void => socket.send(text, clients[seat].port, LOOPBACK);
  const tellBoth = (...texts: string[]): void => texts.forEach((text) => (tell(0, text), tell(1, text)));
  socket.on('message', (datagram, from) => {
    const [keyword] = String(datagram).split(';', 1);
    if (keyword === 'REGISTER') {
      tell(clients.push(from) - 1, 'REGISTERED');
      if (clients.length === 2) tellBoth(`ROUND STARTING;${TOKEN}`);
    } else if (keyword === 'JOIN' && ++joins % 2 === 0) {
      tellBoth('ROUND STARTED;1000;ann,bob');
      tell(0, `YOUR TURN;${TOKEN}`);
    } else if (keyword === 'ROLL') {
      tellBoth('PLAYER ROLLS;ann');
      tell(0, `ROLLED;5,4;${TOKEN}`);
    } else if (keyword === 'ANNOUNCE') {
      tellBoth('ANNOUNCED;ann;3,1');
      tell(1, `YOUR TURN;${TOKEN}`);
    } else if (keyword === 'SEE') {
      tellBoth('PLAYER WANTS TO SEE;bob', 'ACTUAL DICE;5,4', 'PLAYER LOST;bob;SEE_FAILED');
      tellBoth('SCORE;ann:1000,bob:1000', `ROUND STARTING;${TOKEN}`);
    }
  });
  await once(socket.bind(0, LOOPBACK), 'listening');
  return socket.address().port;
}

/** Opens with 31, and otherwise wants to see, so that every round has the same messages. */
function startClient(name: string, port: number, onRound: () => void): () => void {
  const socket = createSocket('udp4');
  let opening = true;
  socket.on('message', (datagram) => {
    const fields = String(datagram).split(';');
    const [keyword, token] = [fields[0], fields.at(-1)];
    if (keyword === 'ROUND STARTING') socket.send(`JOIN;${token}`);
    else if (keyword === 'YOUR TURN') socket.send(`${opening ? 'ROLL' : 'SEE'};${token}`);
    else if (keyword === 'ROLLED') socket.send(`ANNOUNCE;3,1;${token}`);
    else if (keyword === 'PLAYER LOST') onRound();
    else opening = keyword === 'ROUND STARTED' || (opening && keyword !== 'ANNOUNCED');
  });
  socket.connect(port, LOOPBACK, () => socket.send(`REGISTER;${name}`));
  return () => socket.close();
}

async function roundsASecond(kind: 'dojo' | 'echo'): Promise<number> {
  const server = fork(process.argv[1], ['serve', kind], { timeout: PATIENCE_MS });
  const [port] = (await once(server, 'message')).map(Number);
  const stops: (() => void)[] = [];
  try {
    return await new Promise<number>((resolve, reject) => {
      let [rounds, began] = [0, 0];
      const count = (): void => {
        if (++rounds === WARM_UP) began = performance.now();
        if (rounds === WARM_UP + ROUNDS) resolve((1000 * ROUNDS) / (performance.now() - began));
      };
      server.once('exit', () => reject(new Error(`The ${kind} server ended after ${rounds} rounds.`)));
      stops.push(
        startClient('ann', port, count),
        startClient('bob', port, () => undefined),
      );
    });
  } finally {
    server.kill();
    for (const stop of stops) stop();
  }
}

if (process.argv[2] === 'serve') {
  process.once('disconnect', () => process.exit());
  process.send?.(await (process.argv[3] === 'dojo' ? serveDojo() : serveEcho()));
} else {
  const [dojo, echo]: number[][] = [[], []];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    dojo.push(await roundsASecond('dojo'));
    echo.push(await roundsASecond('echo'));
  }
  console.log(`dojo host  ${median(dojo).toFixed(0)} rounds a second`);
  console.log(`bare echo  ${median(echo).toFixed(0)} rounds a second`);
  console.log(`ratio      ${(median(dojo) / median(echo)).toFixed(2)}`);
}
