import { inspect } from 'node:util';
import { printable } from '@parlor/core';
import { Failure } from '@parlor/platform';

const LONGEST_VALUE = 100;
const LONGEST_ERROR = 200;

/** A member of a game's object, such as `['bots', 'twenty']`. */
export type Member = readonly string[];

/** Where a game was written. */
export interface Origin {
  /** The file's path; for an object with no file, the game's name. */
  readonly path: string;
  lineOf(member: Member): number | undefined;
}

/** A fault in a game file, in one line that starts with the file and the line. */
export class AuthorMistake extends Failure {
  constructor(path: string, line: number | undefined, what: string, cause?: unknown) {
    super(printable(`${path}${line === undefined ? '' : `:${line}`}: ${what}`), { cause });
  }
}

export const mistakeIn = (origin: Origin, member: Member, what: string): AuthorMistake =>
  new AuthorMistake(origin.path, origin.lineOf(member), `${member.join('.')} ${what}`);

/** Thrown into a game file's code, so that the stack tells which line broke a rule. It follows the member's name. */
export class BrokenRule extends Error {}

const cut = (text: string, most: number): string => (text.length > most ? `${text.slice(0, most)}…` : text);

/** Any value as its author would write it, short enough for a message. */
export const described = (value: unknown): string =>
  cut(inspect(value, { breakLength: Infinity, compact: true }), LONGEST_VALUE);

/** The innermost line of that file in an error's stack. */
export function lineIn(error: unknown, path: string): number | undefined {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const lines = stack.split(`${path}:`).slice(1);
  return lines.map((after) => parseInt(after)).find(Number.isInteger);
}

/** How V8 refuses a change to a frozen object or list. */
const FROZEN =
  /read only property|object is not extensible|Cannot (delete|redefine|remove) property|is not extensible/;

/** What went wrong, to follow the name of the member that threw it. */
export function thrownInWords(error: unknown): string {
  if (error instanceof BrokenRule) return error.message;
  if (!(error instanceof Error)) return `threw ${described(error)}.`;
  if (error instanceof TypeError && FROZEN.test(error.message))
    return 'changes the state in place. Change a copy, such as { ...state, x } or structuredClone(state).';
  return `threw ${error.name}: ${cut(error.message, LONGEST_ERROR).replace(/\.$/, '')}.`;
}
