import {
  accept,
  type AwaitedPlayer,
  folded,
  type Match,
  PERSON,
  printable,
  quoted,
  refuse,
  type Result,
  type Seat,
} from '@parlor/core';
import { type ChildCommand, commandWords } from '@parlor/platform';
import type { GameDefinition } from '../game-definition.ts';

/** For a decision. */
export const USUAL_TIME_MS = 1000;
/** Added to the time for a process's first decision. */
export const START_UP_MS = 10_000;
export const LONGEST_BOT_NAME = 60;

/** A program that plays by the protocol. Runs, jobs and records hold only its name. */
export interface OutsideBot extends ChildCommand {
  readonly name: string;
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
  const taken = [PERSON, ...[...(game?.bots ?? []), ...others].map((bot) => bot.name)];
  if (taken.map(folded).includes(folded(name)))
    return `The name ${quoted(name)} is taken. Give the bot another.`;
  return undefined;
}

export function botOf(name: string, command: string): Result<OutsideBot> {
  const words = commandWords(command);
  return words[0] ? accept({ name, words }) : refuse(`The command of the bot ${quoted(name)} is empty.`);
}

/** Reads `NAME=COMMAND` texts. */
export function parseBots(assignments: readonly string[], game?: GameDefinition): Result<OutsideBot[]> {
  const bots: OutsideBot[] = [];
  for (const assignment of assignments) {
    const [name, ...rest] = assignment.split('=');
    if (rest.length === 0)
      return refuse(`Give ${quoted(assignment)} as NAME=COMMAND, such as --bot "mine=python3 bot.py".`);
    const refusal = checkBotName(name.trim(), bots, game);
    const bot = refusal === undefined ? botOf(name.trim(), rest.join('=')) : refuse(refusal);
    if (!bot.ok) return bot;
    bots.push(bot.value);
  }
  return accept(bots);
}
