import { CLOSE_CODES, type TableSummary } from '@parlor/table/api';
import type { Command, Message } from '@parlor/table/protocol';
import { fromServer, request } from '../api.ts';
import { tokenOf } from '../storage.ts';

/** All in milliseconds. */
const QUIET_BEFORE_PING = 4000;
const PATIENCE = 2500;
/** A socket seldom survives a phone's sleep, and does not say so. A new one is quicker than a long wait. */
const PATIENCE_ON_WAKING = 600;
/** A slow network gets more time with each attempt, up to this. */
const MOST_PATIENCE = 15_000;
const RETRIES = [0, 250, 500, 1000];

export interface ConnectionListener {
  readonly onOpen: (summary: TableSummary) => void;
  readonly onMessage: (message: Message) => void;
  /** It is trying again. */
  readonly onLost: () => void;
  /** It will not try again. */
  readonly onEnded: (code: number, reason?: string) => void;
}

/** A socket to one table that notices when it has gone dead, and comes back by itself. */
export class Connection {
  private socket: WebSocket | undefined;
  /** Rises with each attempt, so that an earlier one's late answer is passed over. */
  private attempt = 0;
  private failures = 0;
  /** For the one thing that is due next: a ping, giving up on an answer, or another attempt. */
  private timer: number | undefined;
  private readonly closing = new AbortController();

  constructor(
    private readonly code: string,
    private readonly listener: ConnectionListener,
  ) {
    const { signal } = this.closing;
    document.addEventListener('visibilitychange', () => document.hidden || this.wake(), { signal });
    addEventListener('online', () => this.wake(), { signal });
    addEventListener('offline', () => this.wake(), { signal });
    void this.connect();
  }

  send(command: Command): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(command));
    // Not every command has an answer, and only an answer shows that the line is alive.
    this.ping(PATIENCE);
  }

  /** Makes sure of the connection at once. */
  wake(): void {
    this.failures = 0;
    if (this.socket?.readyState === WebSocket.OPEN) this.ping(PATIENCE_ON_WAKING);
    else if (!this.closing.signal.aborted) void this.connect();
  }

  close(): void {
    this.closing.abort();
    this.drop();
  }

  private after(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }

  private ping(patience: number): void {
    this.socket?.send(JSON.stringify({ type: 'ping' }));
    this.after(patience, () => this.retry());
  }

  private drop(): void {
    this.attempt++;
    clearTimeout(this.timer);
    this.socket?.close();
    this.socket = undefined;
  }

  private retry(): void {
    this.drop();
    this.listener.onLost();
    this.after(RETRIES[Math.min(this.failures++, RETRIES.length - 1)], () => void this.connect());
  }

  private end(code: number, reason?: string): void {
    this.close();
    this.listener.onEnded(code, reason);
  }

  private async connect(): Promise<void> {
    this.drop();
    const { attempt, code } = this;
    const patience = Math.min(MOST_PATIENCE, PATIENCE * (1 + this.failures));
    // A socket that fails does not say why, and browsers hold back new ones after many failures.
    const summary = await request<TableSummary>(`/tables/${code}`, { token: tokenOf(code), patience });
    if (attempt !== this.attempt) return;
    if (!summary.ok)
      return summary.reason.status === 404
        ? this.end(CLOSE_CODES.noTable, summary.reason.error)
        : this.retry();

    const socket = (this.socket = new WebSocket(
      `${location.origin.replace('http', 'ws')}/api/tables/${code}`,
    ));
    this.after(patience, () => this.retry());
    socket.onopen = () => {
      this.listener.onOpen(summary.value);
      // The first snapshot can be large.
      this.after(MOST_PATIENCE, () => this.retry());
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      if (socket !== this.socket) return;
      this.failures = 0;
      this.after(QUIET_BEFORE_PING, () => this.ping(PATIENCE));
      this.listener.onMessage(fromServer<Message>(data));
    };
    socket.onclose = (event) => {
      if (socket !== this.socket) return;
      if (Object.values<number>(CLOSE_CODES).includes(event.code)) this.end(event.code);
      else this.retry();
    };
  }
}
