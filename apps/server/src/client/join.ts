import { readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { printable, quoted } from '@parlor/core';
import { Failure, makeFolder, MEGABYTE, systemFailure, WrongCall } from '@parlor/platform';
import { CLOSE_CODES } from '@parlor/table/api';
import { type Command, type Message, messageSchema } from '@parlor/table/protocol';
import { WebSocket } from 'ws';
import * as z from 'zod';
import { readMessage } from '../messages.ts';
import { hashOf } from '../tokens.ts';

const ANSWER_MS = 10_000;
const PING_MS = 5000;
const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 2000;
/** As for a record file, which is the longest message. */
const LONGEST_MESSAGE = 64 * MEGABYTE;
const LONGEST_REASON = 300;

const summarySchema = z.object({ started: z.boolean(), held: z.array(z.int()), present: z.boolean() });
const errorSchema = z.object({ error: z.string() });

export interface JoinOptions {
  readonly name?: string;
  /** Of a seat that was taken in another way. */
  readonly token?: string;
  /** Where the seat's token is kept, so that the same link and name lead back to the seat another day. */
  readonly tokenFolder: string;
  /** The token could not be written, so the seat lasts only as long as this process. */
  readonly onNotKept?: (warning: string) => void;
  /** All but `seated` and `pong`. After a reconnect comes a whole snapshot. */
  readonly onMessage: (message: Message) => void;
  /** False when the line breaks, and true when the seat has been taken again. */
  readonly onConnection?: (connected: boolean) => void;
  /** The table or the seat is gone, and nothing more is tried. */
  readonly onLost: (failure: Failure) => void;
}

/** A seat at a served table. */
export interface RemoteSeat {
  /** While the line is broken, a command is dropped. */
  readonly send: (command: Command) => void;
  readonly close: () => void;
}

/** The table's own route, from its link as people paste it. */
export function tableUrl(link: string): URL {
  const spelled =
    (/^\w+:\/\//.test(link.trim()) ? '' : 'http://') + link.trim().replace(/^ws(?=s?:)/i, 'http');
  const url = URL.canParse(spelled) ? new URL(spelled) : undefined;
  const code = /^\/(?:api\/tables\/)?([a-z]+)(?:\/(?:tv|review)?)?$/i.exec(url?.pathname ?? '')?.[1];
  if (url === undefined || code === undefined || !/^https?:$/.test(url.protocol)) {
    throw new WrongCall(
      `Give a table's link, with its code at the end, such as http://192.168.1.20:7700/KMTR, not ${quoted(link)}.`,
    );
  }
  return new URL(`/api/tables/${code.toUpperCase()}`, url.origin);
}

async function lookAt(url: URL, token: string | undefined): Promise<z.infer<typeof summarySchema>> {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const text = await fetch(url, { headers, redirect: 'error', signal: AbortSignal.timeout(ANSWER_MS) })
    .then((response) => response.text())
    .catch((error: unknown) => {
      const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
      const known = systemFailure(cause, `reach ${url.origin}`);
      const why = cause instanceof Error && cause.message !== '' ? `: ${cause.message}` : '';
      const reason = known instanceof Failure ? known.message : `Cannot reach ${url.origin}${why}.`;
      throw new Failure(`${reason} Check the link, and that parlor serve is running.`);
    });
  const summary = readMessage(summarySchema, text);
  if (summary.ok) return summary.value;
  const refusal = readMessage(errorSchema, text);
  throw new Failure(
    refusal.ok ? refusal.value.error.slice(0, LONGEST_REASON) : `${url.origin} is no Parlor server.`,
  );
}

/** Sits down, and comes back with its token whenever the line breaks. */
class Line implements RemoteSeat {
  private socket: WebSocket | undefined;
  private timer: NodeJS.Timeout | undefined;
  private seated = false;
  private retryMs = FIRST_RETRY_MS;
  private lastRefusal = 'The server closed the connection.';

  constructor(
    private readonly url: URL,
    private token: string | undefined,
    private readonly options: JoinOptions,
    private first: { resolve: (token: string) => void; reject: (failure: Failure) => void } | undefined,
  ) {
    this.connect();
  }

  readonly send = (command: Command): void => {
    if (this.seated) this.socket?.send(JSON.stringify(command));
  };

  readonly close = (): void => {
    const { socket } = this;
    clearTimeout(this.timer);
    this.socket = undefined;
    this.seated = false;
    socket?.close();
    // A server that is gone would never answer the farewell.
    setTimeout(() => socket?.terminate(), LAST_RETRY_MS).unref();
  };

  private connect(): void {
    const socket = new WebSocket(this.url, { handshakeTimeout: ANSWER_MS, maxPayload: LONGEST_MESSAGE });
    let heardAt = performance.now();
    this.socket = socket;
    socket.on('open', () => {
      const sit: Command = { type: 'sit', name: this.options.name, token: this.token };
      socket.send(JSON.stringify(sit));
      this.timer = setInterval(() => {
        if (performance.now() - heardAt > 3 * PING_MS) socket.terminate();
        else this.send({ type: 'ping' });
      }, PING_MS);
    });
    socket.on('message', (data: Buffer) => {
      heardAt = performance.now();
      if (this.socket === socket) this.hear(data.toString());
    });
    socket.on('unexpected-response', (_, { statusCode }) => {
      if (statusCode === 404) this.giveUp('The table is gone.');
      else socket.terminate();
    });
    // `close` follows.
    socket.on('error', () => undefined);
    socket.on('close', (code) => this.socket === socket && this.reconnect(code));
  }

  private hear(text: string): void {
    const read = readMessage(messageSchema, text);
    if (!read.ok)
      return this.giveUp(`The server sent what this Parlor cannot read. Update Parlor. (${read.reason})`);
    const message = read.value;
    if (message.type === 'refused') this.lastRefusal = printable(message.reason).slice(0, LONGEST_REASON);
    if (message.type === 'seated') {
      [this.token, this.seated, this.retryMs] = [message.token, true, FIRST_RETRY_MS];
      if (this.first) this.first.resolve(message.token);
      else this.options.onConnection?.(true);
      this.first = undefined;
    } else if (!this.seated) this.giveUp(this.lastRefusal);
    else if (message.type !== 'pong') this.options.onMessage(message);
  }

  private reconnect(code: number): void {
    if (this.first || Object.values<number>(CLOSE_CODES).includes(code)) return this.giveUp(this.lastRefusal);
    if (this.seated) this.options.onConnection?.(false);
    this.seated = false;
    clearInterval(this.timer);
    this.timer = setTimeout(() => this.connect(), this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, LAST_RETRY_MS);
  }

  private giveUp(reason: string): void {
    this.close();
    (this.first?.reject ?? this.options.onLost)(new Failure(reason));
  }
}

/** The game can be played without it, so a failure is only a warning. */
async function keepToken(file: string, token: string, { onNotKept }: JoinOptions): Promise<void> {
  try {
    await makeFolder(dirname(file));
    await writeFile(file, token, { mode: 0o600 });
  } catch (error) {
    const failure = error instanceof Failure ? error : systemFailure(error, `write in ${dirname(file)}`);
    if (!(failure instanceof Failure)) throw failure;
    onNotKept?.(`Once you leave, you cannot come back to this seat. ${failure.message}`);
  }
}

/** Takes a free seat, or the one that this link and name had before. Messages may come before it resolves. */
export async function joinTable(link: string, options: JoinOptions): Promise<RemoteSeat> {
  const url = tableUrl(link);
  const file = join(options.tokenFolder, hashOf(`${url.href} ${options.name ?? ''}`));
  const stored = await readFile(file, 'utf8').catch(() => undefined);
  const kept = options.token ?? stored;
  const { started, held, present } = await lookAt(url, kept);
  // In the waiting room, a second command beside the first is a second player.
  const comesBack = held.length > 0 && (started || !present);
  let line: Line | undefined;
  const token = await new Promise<string>((resolve, reject) => {
    line = new Line(url, comesBack ? kept : undefined, options, { resolve, reject });
  });
  if (token !== stored) await keepToken(file, token, options);
  return { send: (command) => line?.send(command), close: () => line?.close() };
}
