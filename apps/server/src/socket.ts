import { type RemoteProfile, storeToken } from '@parlor/persistence/served';
import { CLOSE_CODES } from '@parlor/table/api';
import type { Connection } from '@parlor/table/live';
import { type Command, type CommandOf, commandSchema, type Message } from '@parlor/table/protocol';
import type { WebSocket } from 'ws';
import type { Client } from './clients.ts';
import { TokenBucket } from './limits.ts';
import { readMessage } from './messages.ts';
import type { Room } from './rooms.ts';
import type { Services } from './services.ts';
import { hashOf, memberOf, newToken, profileMember } from './tokens.ts';

const BYTES_A_MESSAGE = 1024;
/** These may go through a whole game again, so each counts as many messages. */
const COSTLY = new Set<Command['type']>([
  'sit',
  'watch',
  'undo',
  'open-cards',
  'reclaim',
  'give',
  'record',
  'debrief',
]);
const COSTLY_MESSAGES = 25;

/** A long message counts as several. */
const weightOf = (text: string): number => 1 + Math.floor(text.length / BYTES_A_MESSAGE);

/** The table drops control characters. This drops what is no text, piles of accents, and names that cannot be seen. */
function guestName(typed = ''): string {
  const name = typed.normalize('NFC').replace(/\p{Cs}|(?<=\p{M}{4})\p{M}/gu, '');
  return /^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(name) ? '' : name;
}

export interface Visitor {
  readonly client: Client;
  readonly profile: RemoteProfile | undefined;
  /** How long it may be silent before it counts as gone. */
  readonly silenceMs: number;
}

/** One WebSocket at a table: who is behind it, and how fast it may talk. The rest is the table's business. */
export class TableSocket {
  private readonly bucket: TokenBucket;
  private readonly inbox: string[] = [];
  private backlog = 0;
  /** It waits for its rate, or for a seat to be stored. */
  private paused = false;
  private heardAt = performance.now();
  private line: { connection?: Connection } = {};
  private holder: { readonly member: string; readonly token: string } | undefined;
  /** What the table says before `seated` has been sent. */
  private withheld: Message[] | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly room: Room,
    private readonly visitor: Visitor,
    private readonly services: Services,
  ) {
    this.bucket = new TokenBucket(visitor.client.limits.messagesOfSocket);
    services.sockets.add(this);
    visitor.client.sockets++;
    room.sockets++;
    socket.on('message', (data: Buffer) => this.hear(data.toString()));
    // Control frames count against the rate as empty messages.
    socket.on('ping', () => this.hear(''));
    socket.on('pong', () => this.hear(''));
    socket.once('close', () => this.leave());
  }

  /** Pings a quiet client, and drops a silent one: a phone that sleeps closes nothing. */
  checkPulse(): void {
    const quietMs = performance.now() - this.heardAt;
    if (quietMs > this.visitor.silenceMs) this.terminate();
    else if (quietMs > this.services.limits.sweepMs) this.socket.ping();
  }

  terminate(): void {
    this.socket.terminate();
  }

  private get open(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  private hear(text: string): void {
    if (!this.open) return;
    this.heardAt = performance.now();
    this.inbox.push(text);
    this.backlog += weightOf(text);
    if (this.backlog > this.services.limits.backlog)
      this.dismiss(CLOSE_CODES.tooMuch, 'Too many messages. Wait for the answers before you send more.');
    else if (!this.paused) this.work();
  }

  private readonly work = (): void => {
    const { messages } = this.visitor.client.buckets;
    this.paused = false;
    while (!this.paused && this.open && this.inbox.length > 0) {
      const waitMs = Math.max(this.bucket.waitMs, messages.waitMs);
      if (waitMs > 0) {
        this.paused = true;
        setTimeout(this.work, waitMs).unref();
        return;
      }
      const text = this.inbox.shift() ?? '';
      this.backlog -= weightOf(text);
      this.charge(weightOf(text));
      try {
        if (text === '') this.dropIfClogged();
        else this.obey(text);
      } catch (error) {
        this.dismiss(CLOSE_CODES.broken, this.services.report(error));
      }
    }
  };

  private charge(messages: number): void {
    this.bucket.spend(messages);
    this.visitor.client.buckets.messages.spend(messages);
  }

  private obey(text: string): void {
    const read = readMessage(commandSchema, text);
    if (!read.ok) return this.refuse(read.reason);
    const command = read.value;
    if (COSTLY.has(command.type)) this.charge(COSTLY_MESSAGES - 1);
    const { connection } = this.line;
    if (command.type === 'ping') this.send({ type: 'pong' });
    else if (command.type === 'sit') this.sit(command);
    else if (connection) connection.command(command);
    else if (command.type === 'watch') this.connect(undefined);
    else this.refuse('Send "sit" or "watch" first.');
  }

  private sit({ name, token: shown }: CommandOf<'sit'>): void {
    const { table, code } = this.room;
    const { database, commit } = this.services;
    if (shown) {
      const member = memberOf(database, code, shown);
      return table.holds(member)
        ? this.seat(member, shown)
        : this.refuse('That token has no seat at this table.');
    }
    const { holder } = this;
    const { profile } = this.visitor;
    const token = holder?.token ?? newToken();
    const member = holder?.member ?? (profile ? profileMember(profile) : hashOf(token));
    const own = profile && member === profileMember(profile) ? profile : undefined;
    const comesBack = own !== undefined && holder === undefined && table.holds(member);
    if (!comesBack) {
      const taken =
        own && !table.holds(member)
          ? table.sit(member, own.username, own)
          : table.sit(member, guestName(name));
      if (!taken.ok) return this.refuse(taken.reason);
    }
    const isNew = own !== undefined && holder === undefined;
    this.seat(
      member,
      token,
      isNew ? commit(() => storeToken(database, hashOf(token), own.identity, code)) : undefined,
    );
  }

  /** The token is sent once it would outlive a restart. Where that fails, the table tells of its trouble. */
  private seat(member: string, token: string, tokenStored?: Promise<void>): void {
    const withheld: Message[] = (this.withheld = []);
    this.holder = { member, token };
    this.paused = true;
    this.connect(member);
    void Promise.allSettled([this.room.table.stored(), tokenStored]).then(() => {
      this.withheld = undefined;
      for (const message of [{ type: 'seated' as const, token }, ...withheld]) this.send(message);
      this.work();
    });
  }

  /** The new connection comes before the old one goes, so that the seat is never seen to be away. */
  private connect(member: string | undefined): void {
    const old = this.line;
    const line: typeof old = (this.line = {});
    line.connection = this.room.table.connect(member, (message) => {
      if (this.line !== line) return;
      if (this.withheld) this.withheld.push(message);
      else this.send(message);
    });
    old.connection?.close();
  }

  private refuse(reason: string): void {
    this.send({ type: 'refused', reason });
  }

  private send(message: Message): void {
    this.dropIfClogged();
    if (this.open) this.socket.send(JSON.stringify(message));
  }

  /** It loses nothing by that: when it connects again, it is sent the whole table. */
  private dropIfClogged(): void {
    if (this.socket.bufferedAmount > this.services.limits.unreadBytes) this.terminate();
  }

  private dismiss(code: number, reason: string): void {
    this.refuse(reason);
    this.socket.close(code);
  }

  private leave(): void {
    this.services.sockets.delete(this);
    this.visitor.client.sockets--;
    this.room.sockets--;
    this.room.usedAt = performance.now();
    this.line.connection?.close();
  }
}
