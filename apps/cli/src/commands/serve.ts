import { isIP } from 'node:net';
import { constants } from 'node:os';
import { listGames, ownGames } from '@parlor/arena';
import { folded, listed } from '@parlor/core';
import type { Server } from '@parlor/server';
import { qrLines } from '@parlor/server/qr';
import { type Command, InvalidArgumentError } from 'commander';
import { addHelp, givenGames } from '../game-options.ts';
import { collected, commaList, wholeNumberFrom } from '../options.ts';
import { print, warn } from '../output.ts';
import { startServing, USUAL_PORT } from '../serving.ts';

const LOOPBACK = '127.0.0.1';
const BLACK_ON_WHITE = '\x1b[30;107m';
const PLAIN = '\x1b[0m';

interface ServeOptions {
  readonly port: number;
  readonly listen: string;
  readonly url?: string;
  readonly proxy?: readonly string[];
  readonly game?: readonly string[];
  readonly json?: boolean;
}

function ownAddress(typed: string): string {
  const address = folded(typed) === 'localhost' ? LOOPBACK : typed.trim().replace(/^\[(.*)\]$/, '$1');
  if (isIP(address)) return address;
  throw new InvalidArgumentError('Give an address of this machine, or 0.0.0.0 for all of them.');
}

function adviceFor({ local, otherUrls }: Server, { listen, url, proxy }: ServeOptions): string {
  if (url !== undefined) {
    const listening = `It listens on ${listed(otherUrls)}.`;
    return proxy ? listening : `${listening} Behind a proxy, add --proxy with its address.`;
  }
  if (!local) {
    const others = otherUrls.length > 0 ? ` Or try ${listed(otherUrls, 'or')}.` : '';
    return `Friends on this network can scan the code.${others}`;
  }
  return ['0.0.0.0', '::'].includes(listen)
    ? 'This machine is on no network. Join one, and start again.'
    : 'Only this machine can open it. To let phones in: parlor serve --listen 0.0.0.0';
}

function announce(server: Server, options: ServeOptions): void {
  if (options.json) return print([JSON.stringify({ url: server.url })]);
  // A dark terminal would turn the code into its negative, which not every phone reads.
  const painted = (line: string): string => (process.stdout.isTTY ? BLACK_ON_WHITE + line + PLAIN : line);
  process.stdout.write(
    qrLines(server.url)
      .map((line) => `${painted(line)}\n`)
      .join(''),
  );
  print([`Parlor is at ${server.url}`, adviceFor(server, options), 'Ctrl-C stops it. Every game is saved.']);
}

async function serve(options: ServeOptions): Promise<void> {
  const { port, listen, url, proxy: proxies } = options;
  const games = await listGames(await givenGames(options));
  for (const game of await ownGames()) if (!game.ok) warn(`Left out a game. ${game.reason}`);
  const server = await startServing({ listen, port, url, proxies, games });
  const stopped = new Promise<NodeJS.Signals>((resolve) =>
    process.once('SIGINT', resolve).once('SIGTERM', resolve),
  );
  announce(server, options);
  process.exitCode = 128 + constants.signals[await stopped];
  await server.close();
}

export function defineServeCommand(command: Command): void {
  command
    .description('Serve the pages and the tables until Ctrl-C, so that friends can play from their phones.')
    .option('--port <n>', 'the TCP port; 0 takes a free one', wholeNumberFrom(0, 65_535), USUAL_PORT)
    .option('--listen <address>', '0.0.0.0 lets phones and other machines connect', ownAddress, LOOPBACK)
    .option('--url <url>', 'the public address, for links and the QR code')
    .option('--proxy <addresses>', 'reverse proxies whose X-Forwarded-For is believed', commaList)
    .option('--game <file>', 'also serve this game file; may be repeated', collected)
    .option('--json', 'print one line, {"url":"…"}, once it listens')
    .action(serve);
  addHelp(command, [
    'parlor serve',
    'parlor serve --listen 0.0.0.0',
    'parlor serve --url https://parlor.example.org --proxy 127.0.0.1',
  ]);
}
