import { isIPv4 } from 'node:net';
import { constants } from 'node:os';
import { type GameDefinition, lineUp, seedOrTime, tablesFor } from '@parlor/arena';
import { miaDefinition } from '@parlor/arena/games/mia';
import { folded, listed } from '@parlor/core';
import type { DojoBoard } from '@parlor/observers/mia';
import { Failure, inPlainColumns, WrongCall } from '@parlor/platform';
import {
  Dojo,
  dojoSummary,
  dojoText,
  FEWEST_PLAYERS,
  leadersLine,
  MOST_PLAYERS,
} from '@parlor/tournament/mia';
import { type Command, InvalidArgumentError } from 'commander';
import { withCoaching } from '../coaching.ts';
import { addHelp, gameArgument, withGame } from '../game-options.ts';
import { commaList, jsonOption, seedOption, wholeNumberFrom } from '../options.ts';
import { print, printJson, warn } from '../output.ts';
import { onTerminal, withScreens } from '../screens.ts';

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 9000;
const USUAL_TIME_LIMIT_MS = 250;
const LONGEST_TIME_LIMIT_MS = 3_600_000;
const MOST_ROUNDS = 1_000_000_000;
const BOARDS_A_LINE = 10;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

interface HostOptions {
  readonly port: number;
  readonly listen: string;
  readonly players?: readonly string[];
  readonly rounds?: number;
  readonly waitFor: number;
  readonly timeLimit: number;
  readonly seed?: number;
  readonly json?: boolean;
}

function ownAddress(typed: string): string {
  const address = folded(typed) === 'localhost' ? LOOPBACK : typed.trim();
  if (isIPv4(address)) return address;
  throw new InvalidArgumentError('Give an IPv4 address of this machine, or 0.0.0.0 for all of them.');
}

async function openDojo(options: HostOptions, seed: number): Promise<Dojo> {
  const { port, listen: address, players = [], rounds, waitFor, timeLimit: timeLimitMs } = options;
  if (players.length > MOST_PLAYERS) {
    throw new WrongCall(`A dojo takes up to ${MOST_PLAYERS} players, not ${players.length}.`);
  }
  const builtIn = lineUp(
    miaDefinition,
    players.map((player) => ({ player })),
  );
  const tables = await withCoaching({}, ({ tables: store, onProgress }) =>
    store.load(tablesFor(miaDefinition, miaDefinition.settings.defaults, builtIn), onProgress),
  );
  return Dojo.open({ address, port, builtIn, tables, seed, timeLimitMs, waitFor, rounds }).catch(
    (error: unknown) => {
      throw error instanceof Failure
        ? new Failure(`${error.message} Choose another --port or --listen.`)
        : error;
    },
  );
}

async function playOnScreen(dojo: Dojo): Promise<DojoBoard> {
  await withScreens(async (_, services) => {
    const { showDojo } = await import('@parlor/tui/mia/dojo');
    await Promise.all([dojo.play(), showDojo(dojo.boards, services).finally(() => dojo.stop())]);
  });
  return dojo.board;
}

function playInLines(dojo: Dojo, say: (line: string) => void): Promise<DojoBoard> {
  let boards = 0;
  let roundsTold = 0;
  say(`Listening on ${listed(dojo.board.addresses)} (UDP). Ctrl-C ends the dojo.`);
  dojo.news.subscribe(say);
  dojo.boards.subscribe((board) => {
    if (boards++ % BOARDS_A_LINE !== 0 || board.rounds === roundsTold) return;
    roundsTold = board.rounds;
    say(leadersLine(board));
  });
  return dojo.play();
}

async function host(game: GameDefinition, options: HostOptions): Promise<void> {
  if (game !== miaDefinition) throw new WrongCall(`There is no host for ${game.title}. Choose mia.`);
  const seed = seedOrTime(options.seed);
  const dojo = await openDojo(options, seed);
  const stopBy = (signal: NodeJS.Signals): void => {
    process.exitCode = 128 + constants.signals[signal];
    dojo.stop();
  };
  for (const signal of SIGNALS) process.on(signal, stopBy);
  try {
    // The seed tells every roll, so only the final scores name it.
    if (options.json) printJson(dojoSummary(await playInLines(dojo, warn), seed));
    else if (onTerminal()) print(dojoText(await playOnScreen(dojo), seed));
    else print(dojoText(await playInLines(dojo, (line) => print([line])), seed));
  } finally {
    for (const signal of SIGNALS) process.off(signal, stopBy);
    dojo.stop();
  }
}

export function defineHostCommand(command: Command): void {
  const bots = inPlainColumns(miaDefinition.bots.map(({ name, summary }) => [`  ${name}`, summary]));
  command
    .description(
      "Run a Mia server for bots that speak the coding dojos' UDP protocol. A terminal shows a live board. Ctrl-C prints the scores so far.",
    )
    .addArgument(gameArgument([miaDefinition]))
    .option('--port <n>', 'the UDP port; 0 takes a free one', wholeNumberFrom(0, 65_535), USUAL_PORT)
    .option('--listen <address>', '0.0.0.0 lets other machines connect', ownAddress, LOOPBACK)
    .option('--players <bots>', 'built-in bots that sit in, as a comma list', commaList)
    .option('--rounds <n>', 'end after this many rounds', wholeNumberFrom(1, MOST_ROUNDS))
    .option(
      '--wait-for <n>',
      'players that the first round waits for, built-in ones included',
      wholeNumberFrom(FEWEST_PLAYERS, MOST_PLAYERS),
      FEWEST_PLAYERS,
    )
    .option(
      '--time-limit <ms>',
      'the time for each answer',
      wholeNumberFrom(1, LONGEST_TIME_LIMIT_MS),
      USUAL_TIME_LIMIT_MS,
    )
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText('after', ['', 'Mia bots:', ...bots].join('\n'))
    .action(withGame(host));
  addHelp(command, [
    'parlor host mia --players sceptic',
    'parlor host mia --listen 0.0.0.0 --players sceptic,bluffer',
    'parlor host mia --listen 0.0.0.0 --wait-for 12 --rounds 10000 --json > final.json',
  ]);
}
