import { outsideNameOf } from '@parlor/arena';
import { writeKit } from '@parlor/arena/kit';
import {
  botOf,
  type Outside,
  type OutsideBot,
  requireStart,
  USUAL_TIME_MS,
  withPythonPath,
} from '@parlor/arena/outside';
import type { Seating } from '@parlor/core';
import { makeFolder, temporaryFolder, WrongCall } from '@parlor/platform';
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
    'name a program that plays, by its file, folder or command. It runs with your rights; may be repeated. See parlor bot --help',
  ).argParser(collected);

export const timeLimitOption = (
  meaning = `a program's time for a decision (default: ${USUAL_TIME_MS})`,
): Option => new Option('--time-limit <ms>', meaning).argParser(wholeNumberFrom(1, LONGEST_TIME_MS));

export const botLogOption = (): Option =>
  new Option(
    '--bot-log <dir>',
    "keep each game with the programs' lines and standard error, for parlor replay",
  );

/** The options that bring outside bots in, as typed, for the command that a report quotes. */
export function botWords({
  bot = [],
  bots,
  anonymous,
  timeLimit,
}: BotOptions & { readonly bots?: string; readonly anonymous?: boolean }): string[] {
  return [
    ...bot.flatMap((assignment) => ['--bot', assignment]),
    ...(bots === undefined ? [] : ['--bots', bots]),
    ...(anonymous ? ['--anonymous'] : []),
    ...(timeLimit === undefined ? [] : ['--time-limit', String(timeLimit)]),
  ];
}

/** Those of the bots that have a seat, once each is known to start. */
export async function readyOutside(
  bots: readonly OutsideBot[],
  players: readonly Seating[],
  { botLog }: BotOptions,
): Promise<Outside> {
  if (botLog === '') throw new WrongCall('--bot-log names no folder.');
  const seated = bots.filter(({ name }) => players.map(outsideNameOf).includes(name));
  await requireStart(seated);
  if (botLog !== undefined) await makeFolder(botLog);
  return { bots: seated, logFolder: botLog };
}

/** The bot that an author checks or asks. It can import the kit, as it can in a class. */
export async function authorsBot(words: readonly string[]): Promise<OutsideBot> {
  // A command in quotes is split. Without them, the shell has done that.
  const bot = await botOf('bot', words.length > 1 ? words : words[0]);
  const kit = temporaryFolder();
  await writeKit(kit);
  return withPythonPath(bot, [kit]);
}
