import { type AwaitedPlayer, folded, type Match, PERSON, printable, quoted, type Seat } from '@parlor/core';
import { openFileLimit, WrongCall } from '@parlor/platform';
import type { GameDefinition } from '../game-definition.ts';
import { type BotCommand, commandOf } from './command.ts';
import { CannotRun } from './project.ts';

/** For a decision. */
export const USUAL_TIME_MS = 1000;
/** Added to the time for a process's first decision. */
export const START_UP_MS = 10_000;
export const LONGEST_BOT_NAME = 60;

/** A program that plays by the protocol. Runs, jobs and records hold only its name. */
export interface OutsideBot extends BotCommand {
  readonly name: string;
  /** Its author is not to be known, so the reasons for its faults quote nothing of its own. */
  readonly anonymous?: boolean;
}

/** A bot that is a function of the program which uses the library. It plays on that thread alone. */
export interface LocalBot {
  readonly name: string;
  create(match: Match, seat: Seat): AwaitedPlayer;
}

/** What one machine brings to a run that has outside bots. It travels beside a job, never in it. */
export interface Outside {
  readonly bots: readonly OutsideBot[];
  readonly local?: readonly LocalBot[];
  /** How many may run at once on one thread. Left out, all. */
  readonly mostProcesses?: number;
  /** Where each game is written with all that was said in it. */
  readonly logFolder?: string;
}

export const NO_OUTSIDE: Outside = { bots: [] };

/** Why an outside bot cannot have this name, beside the others and among that game's built-in bots. */
export function checkBotName(
  name: string,
  others: readonly { readonly name: string }[],
  game?: GameDefinition,
): string | undefined {
  if (name === '' || name.length > LONGEST_BOT_NAME || /[,#]/.test(name) || printable(name) !== name)
    return `A bot cannot be called ${quoted(name)}. Use 1 to ${LONGEST_BOT_NAME} characters, and no comma or #.`;
  // Users had programs named `search` before there was such a bot, so theirs takes its place.
  const builtIn = (game?.bots ?? []).filter((bot) => bot.name !== 'search');
  const taken = [PERSON, ...[...builtIn, ...others].map((bot) => bot.name)];
  if (taken.map(folded).includes(folded(name)))
    return `The name ${quoted(name)} is taken. Give the bot another.`;
  return undefined;
}

/** A bot from its file, folder or command, as typed. */
export async function botOf(name: string, typed: string | readonly string[]): Promise<OutsideBot> {
  if (![typed].flat()[0]?.trim()) throw new WrongCall(`The command of the bot ${quoted(name)} is empty.`);
  const command = await commandOf(typed);
  if (command.ok) return { name, ...command.value };
  const { message, details } = command.reason;
  throw new CannotRun(`Cannot run ${quoted([typed].flat().join(' '))}. ${message}`, details);
}

/** Reads `NAME=COMMAND` texts. */
export async function parseBots(
  assignments: readonly string[],
  game?: GameDefinition,
): Promise<OutsideBot[]> {
  const bots: OutsideBot[] = [];
  for (const assignment of assignments) {
    const [name, ...rest] = assignment.split('=');
    if (rest.length === 0)
      throw new WrongCall(`Give ${quoted(assignment)} as NAME=COMMAND, such as --bot "mine=python3 bot.py".`);
    const refusal = checkBotName(name.trim(), bots, game);
    if (refusal !== undefined) throw new WrongCall(refusal);
    bots.push(await botOf(name.trim(), rest.join('=')));
  }
  return bots;
}

/** Each process holds three pipes. The rest is left for Parlor's own files, and each thread's. */
const FILES_A_PROCESS = 3;
const OWN_FILES = 64;
const FILES_A_THREAD = 16;
/** So few fit under any usual limit. */
const FEW_BOTS = 12;

/** Lets so many threads play with these bots within the system's limit on open files. */
export function withinFileLimit(outside: Outside, threads: number): Outside {
  if (outside.bots.length <= FEW_BOTS) return outside;
  const room = (openFileLimit() - OWN_FILES) / threads - FILES_A_THREAD;
  return { ...outside, mostProcesses: Math.floor(room / FILES_A_PROCESS) };
}
