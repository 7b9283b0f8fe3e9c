import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { ALL_GAMES } from '@parlor/arena/testing';
import { openDatabase } from '@parlor/persistence';
import { inlinePool, userFolders } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { LIMITS } from '../limits.ts';
import { startServer } from '../server.ts';

/** A rate that allows so many, and no more while a test runs. */
export const only = (burst: number) => ({ burst, everyMs: 3_600_000 });

/** One socket, with every message that it was sent. */
export class Player {
  readonly texts: string[] = [];
  readonly messages = [];
  /** The latest snapshot, with the status that came after it. */
  table;
  token: string;
  /** Gives the close code. */
  readonly closed: Promise<number>;
  private read = 0;
  private waiting = [];
  private gone = false;

  constructor(readonly socket: WebSocket) {
    const wake = () => this.waiting.splice(0).forEach((resolve) => resolve());
    socket.on('message', (data) => {
      const message = JSON.parse(String(data));
      this.texts.push(String(data));
      this.messages.push(message);
      if (message.type === 'seated') this.token = message.token;
      if (message.type === 'table') this.table = message;
      if (message.type === 'status') this.table = { ...this.table, ...message };
      wake();
    });
    socket.on('error', () => undefined);
    this.closed = new Promise((resolve) => socket.once('close', resolve));
    void this.closed.then(() => ((this.gone = true), wake()));
  }

  static async open(url: string, options = {}) {
    const player = new Player(new WebSocket(url, options));
    onTestFinished(() => player.socket.terminate());
    await once(player.socket, 'open');
    return player;
  }

  send(message) {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** Waits until the latest snapshot passes the check. */
  async until(holds) {
    await this.wait(() => this.table && holds(this.table));
    return this.table;
  }

  /** Sends a command, and gives the first message after that which has one of these types. */
  async ask(message, ...types: string[]) {
    this.read = this.messages.length;
    this.send(message);
    return this.wait(() => this.messages.slice(this.read).find(({ type }) => types.includes(type)));
  }

  /** The reason, or undefined if a step was taken instead. */
  async refusal(message) {
    return (await this.ask(message, 'refused', 'table')).reason;
  }

  async sit(message) {
    const answer = await this.ask({ type: 'sit', ...message }, 'table', 'refused');
    if (answer.type === 'refused') throw new Error(answer.reason);
    return this;
  }

  /** Makes each of its decisions, by default with the first choice, until the end or that step. */
  async play(choose = ({ choices }) => choices[0].action, lastStep = Infinity) {
    for (let played = -1; ;) {
      const table = await this.until(
        ({ step, choices, outcome }) => outcome || step >= lastStep || (step > played && choices.length > 0),
      );
      if (table.outcome || table.step >= lastStep) return table;
      played = table.step;
      this.send({ type: 'play', step: table.step, action: choose(table) });
    }
  }

  private async wait(find) {
    for (let found = find(); ; found = find()) {
      if (found) return found;
      if (this.gone) throw new Error(`The socket closed after ${this.texts.at(-1)?.slice(0, 200)}`);
      await new Promise((resolve) => this.waiting.push(resolve));
    }
  }
}

/** The ways to a server on loopback. */
export function reach(port: number) {
  const socketUrl = (code: string) => `ws://127.0.0.1:${port}/api/tables/${code}`;

  async function request(path: string, { body = undefined, headers = {}, method = undefined } = {}) {
    const sent = httpRequest({
      ...{ host: '127.0.0.1', port, path, headers, agent: false },
      method: method ?? (body === undefined ? 'GET' : 'POST'),
    }).end(typeof body === 'object' ? JSON.stringify(body) : body);
    const [response] = await once(sent, 'response');
    const bytes = Buffer.concat(await response.toArray());
    const isJson = /json/.test(response.headers['content-type']) && !response.headers['content-encoding'];
    const text = String(bytes);
    return {
      status: response.statusCode,
      headers: response.headers,
      bytes,
      text,
      json: isJson && JSON.parse(text),
    };
  }

  async function create(body = {}, headers = {}): Promise<string> {
    const answer = await request('/api/tables', {
      body: { game: 'mancala', players: ['you', 'you'], ...body },
      headers,
    });
    expect(answer.status, answer.text).toBe(201);
    return answer.json.code;
  }

  const connect = (code: string, options = {}) => Player.open(socketUrl(code), options);
  const sit = async (code: string, message = {}, options = {}) => (await connect(code, options)).sit(message);

  async function watch(code: string) {
    const watcher = await connect(code);
    await watcher.ask({ type: 'watch' }, 'table');
    return watcher;
  }

  /** A game that has begun. The players come in the order of their seats. */
  async function begin(body = {}) {
    const code = await create(body);
    const people = (body['players'] ?? ['you', 'you']).filter((player) => player === 'you');
    const players: Player[] = [];
    for (const index of people.keys()) players.push(await sit(code, { name: `P${index + 1}` }));
    for (const player of players) await player.until(({ view }) => view !== null);
    return { code, players: players.sort((one, other) => one.table.seat - other.table.seat) };
  }

  return { port, request, create, connect, sit, watch, begin };
}

function writePages(folder: string) {
  mkdirSync(join(folder, 'assets'), { recursive: true });
  writeFileSync(join(folder, 'index.html'), '<!doctype html><title>Parlor</title>');
  writeFileSync(join(folder, 'assets', 'main-1.js'), 'console.log(1);\n'.repeat(100));
  return folder;
}

/**
 * A server in this process, on loopback, whose bots think inline. `limits` changes the server's own, and
 * `address` those of every address. The test fails if the server meets a bug.
 */
export async function testServer({ home = scratchFolder(), limits = {}, address = {}, ...options } = {}) {
  const folders = userFolders(home);
  const database = await openDatabase(folders.data);
  const [warnings, errors] = [[], []];
  const server = await startServer({
    ...{ listen: '127.0.0.1', port: 0, games: ALL_GAMES, database, folders },
    pages: writePages(join(home, 'pages')),
    newPool: () => inlinePool,
    warn: (message) => warnings.push(message),
    onError: (error) => errors.push(error),
    limits: {
      ...LIMITS,
      remote: { ...LIMITS.remote, ...address },
      loopback: { ...LIMITS.loopback, ...address },
      ...limits,
    },
    ...options,
  });
  let closed: Promise<void> | undefined;
  const close = () => (closed ??= server.close().then(() => database.close()));
  onTestFinished(async () => {
    await close();
    expect(errors).toEqual([]);
  });
  return { ...server, ...reach(server.port), close, home, database, warnings, errors };
}
