import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { quoted } from '@parlor/core';
import { WrongCall } from '@parlor/platform';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import { type AddressLimits, type Limits, TokenBucket } from './limits.ts';

const FORWARDING_HEADERS = ['x-forwarded-for', 'forwarded', 'x-real-ip'];

/** All who come from one address, and what they have used. */
export class Client {
  connections = 0;
  sockets = 0;
  reviews = 0;
  /** It has shown that it knows these, so they stay open to it when it has guessed too often. */
  readonly knownCodes = new Set<string>();
  readonly buckets: Readonly<
    Record<
      'requests' | 'messages' | 'newTables' | 'newRules' | 'wrongCodes' | 'wrongPasswords' | 'signUps',
      TokenBucket
    >
  >;

  constructor(readonly limits: AddressLimits) {
    this.buckets = {
      requests: new TokenBucket(limits.requests),
      messages: new TokenBucket(limits.messages),
      newTables: new TokenBucket(limits.newTables),
      newRules: new TokenBucket(limits.newRules),
      wrongCodes: new TokenBucket(limits.wrongCodes),
      wrongPasswords: new TokenBucket(limits.wrongPasswords),
      signUps: new TokenBucket(limits.signUps),
    };
  }

  get idle(): boolean {
    const busy = this.connections + this.sockets + this.reviews > 0;
    return !busy && Object.values(this.buckets).every(({ full }) => full);
  }
}

export const isLoopback = (address: string): boolean =>
  ipaddr.isValid(address) && ipaddr.process(address).range() === 'loopback';

/** One subscriber has a whole /64 of IPv6 to choose from. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

function trusting(proxies: readonly string[]): (address: string, hop: number) => boolean {
  try {
    return proxyAddress.compile([...proxies]);
  } catch (cause) {
    throw new WrongCall(
      `A proxy is an address or a range, such as 127.0.0.1 or 10.0.0.0/8, not ${quoted(proxies.join())}.`,
      { cause },
    );
  }
}

/** Tells clients apart by address. `X-Forwarded-For` is believed only as far as a named proxy wrote it. */
export class Clients {
  private readonly byNetwork = new Map<string, Client>();
  private readonly isProxy: (address: string, hop: number) => boolean;
  private warned = false;

  constructor(
    private readonly limits: Limits,
    proxies: readonly string[],
    private readonly warn: (message: string) => void,
  ) {
    this.isProxy = trusting(proxies);
  }

  of(request: IncomingMessage): Client {
    const peer = request.socket.remoteAddress ?? '';
    if (!FORWARDING_HEADERS.some((name) => name in request.headers)) return this.at(peer, isLoopback(peer));
    if (!this.warned && !this.isProxy(peer, 0)) {
      this.warned = true;
      this.warn(
        `${peer} forwards requests, and all of them share one address's limits. If it is your proxy, add --proxy ${peer}.`,
      );
    }
    return this.at(proxyAddress(request, this.isProxy), false);
  }

  /** Drops a connection past its address's limit, before anything is read. A proxy's are many clients'. */
  admit(socket: Socket): void {
    const peer = socket.remoteAddress ?? '';
    if (this.isProxy(peer, 0)) return;
    const client = this.at(peer, isLoopback(peer));
    if (client.connections >= client.limits.connections) return void socket.destroy();
    client.connections++;
    socket.once('close', () => client.connections--);
  }

  sweep(): void {
    for (const [network, client] of this.byNetwork) if (client.idle) this.byNetwork.delete(network);
  }

  private at(address: string, local: boolean): Client {
    const network = local ? 'loopback' : networkOf(address);
    const client =
      this.byNetwork.get(network) ?? new Client(local ? this.limits.loopback : this.limits.remote);
    this.byNetwork.set(network, client);
    return client;
  }
}
