import { type AddressInfo, isIP } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { quoted } from '@parlor/core';
import { WrongCall } from '@parlor/platform';
import { isLoopback } from './clients.ts';
import { Refusal } from './refusal.ts';

/** Interfaces of containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|u?tun|tap|wg|tailscale|zt)|vmware|virtualbox/i;

const parsedUrl = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/** The address that people are given, as typed after `--url`. */
export function publicUrl(typed: string): URL {
  const url = parsedUrl(typed);
  if (url === undefined || !['http:', 'https:'].includes(url.protocol) || url.href !== `${url.origin}/`) {
    throw new WrongCall(
      `Give the public address with no path, such as https://parlor.example.org, not ${quoted(typed)}.`,
    );
  }
  return url;
}

/** This machine's IPv4 addresses, the likeliest for a phone on the same network first. */
export function networkAddresses(interfaces = networkInterfaces()): string[] {
  const doubt = (name: string, address: string): number =>
    2 * Number(VIRTUAL.test(name)) + Number(!address.startsWith('192.168.'));
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((info) => ({ ...info, name })))
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .sort((one, other) => doubt(one.name, one.address) - doubt(other.name, other.address))
    .map(({ address }) => address);
}

/** Where this server is found, and which names and pages are its own. */
export class Site {
  /** The one to give to people comes first. None has a slash at the end. */
  readonly urls: readonly string[];
  /** No other machine can reach it. */
  readonly local: boolean;
  private readonly names: ReadonlySet<string>;

  constructor(
    { address, port }: AddressInfo,
    private readonly outside: URL | undefined,
  ) {
    const found = ['0.0.0.0', '::'].includes(address) ? networkAddresses() : [address];
    const hosts = found.length > 0 ? found : ['127.0.0.1'];
    const own = hosts.map((host) => `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}`);
    this.urls = outside ? [outside.origin, ...own] : own;
    this.local = outside === undefined && isLoopback(hosts[0]);
    const machine = hostname().toLowerCase();
    this.names = new Set(['localhost', machine, `${machine}.local`, outside?.hostname ?? machine]);
  }

  get url(): string {
    return this.urls[0];
  }

  /** Whether a request for that `Host` came through TLS. */
  isSecure(host = ''): boolean {
    return (
      this.outside?.protocol === 'https:' && parsedUrl(`http://${host}`)?.hostname === this.outside.hostname
    );
  }

  /** Another site can point its own name at this machine, but cannot own an address or this machine's names. */
  checkHost(host = ''): void {
    const name = parsedUrl(`http://${host}`)?.hostname ?? '';
    if (!this.names.has(name) && !isIP(name.replace(/^\[|\]$/g, '')))
      throw new Refusal(403, `This server is not called ${quoted(host)}. Its owner can name it with --url.`);
  }

  /** A request with no `Origin` is a program's, or a page's own. */
  checkOrigin(origin: string | undefined, host = ''): void {
    if (origin === undefined || origin === this.outside?.origin) return;
    if (this.isSecure(host) || origin !== `http://${host.toLowerCase()}`)
      throw new Refusal(403, `Pages of ${quoted(origin)} cannot use this server.`);
  }
}
