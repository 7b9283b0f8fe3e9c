import { type GameDefinition, required } from '@parlor/arena';
import { checkStart, type Outside, type OutsideBot, parseBots, USUAL_TIME_MS } from '@parlor/arena/outside';
import type { Seating } from '@parlor/core';
import { Failure, makeFolder, WrongCall } from '@parlor/platform';
import { wordsForPath } from '@parlor/tournament/class';
import { Option } from 'commander';
import { collected, wholeNumberFrom } from './options.ts';

const LONGEST_TIME_MS = 24 * 60 * 60 * 1000;

export interface BotOptions {
  readonly bot?: readonly string[];
  readonly botLog?: string;
  readonly timeLimit?: number;
}

export const botOption = (): Option =>
  new Option(
    '--bot <name=command>',
    'name a program that plays, by its file or its command. It runs with your rights; may be repeated. See parlor bot --help',
  ).argParser(collected);

export const timeLimitOption = (): Option =>
  new Option('--time-limit <ms>', `a program's time for a decision (default: ${USUAL_TIME_MS})`).argParser(
    wholeNumberFrom(1, LONGEST_TIME_MS),
  );

export const botLogOption = (): Option =>
  new Option(
    '--bot-log <dir>',
    "keep each game with the programs' lines and standard error, for parlor replay",
  );

export const namedBots = ({ bot = [] }: BotOptions, game?: GameDefinition): OutsideBot[] =>
  required(parseBots(bot, game)).map(({ name, words }, index) => ({
    name,
    words: wordsForPath(bot[index].slice(bot[index].indexOf('=') + 1)) ?? words,
  }));

/** The options that bring outside bots in, as typed, for the command that a report quotes. */
export function botWords({ bot = [], bots, timeLimit }: BotOptions & { readonly bots?: string }): string[] {
  return [
    ...bot.flatMap((assignment) => ['--bot', assignment]),
    ...(bots === undefined ? [] : ['--bots', bots]),
    ...(timeLimit === undefined ? [] : ['--time-limit', String(timeLimit)]),
  ];
}

export async function requireStart(bots: readonly OutsideBot[]): Promise<void> {
  const causes = await Promise.all(bots.map(checkStart));
  const failed = causes.findIndex((cause) => cause !== undefined);
  if (failed >= 0) throw new Failure(`The bot ${bots[failed].name} cannot start: ${causes[failed]}`);
}

/** Those of the bots that have a seat, once each is known to start. */
export async function readyOutside(
  bots: readonly OutsideBot[],
  players: readonly Seating[],
  { botLog }: BotOptions,
): Promise<Outside> {
  if (botLog === '') throw new WrongCall('--bot-log names no folder.');
  const seated = bots.filter(({ name }) => players.some(({ player }) => player === name));
  await requireStart(seated);
  if (botLog !== undefined) await makeFolder(botLog);
  return { bots: seated, logFolder: botLog };
}
