import { printable, printableJson } from '@parlor/core';
import { Failure, WrongCall } from '@parlor/platform';
import { CommanderError } from 'commander';

export const INTERRUPTED = 130;

/** Results go to standard output. No line can steer the terminal, whoever's names it holds. */
export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function printJson(value: unknown): void {
  process.stdout.write(`${printableJson(JSON.stringify(value, undefined, 2))}\n`);
}

/** Warnings and errors go to standard error. */
export function warn(message: string): void {
  process.stderr.write(`parlor: ${printable(message)}\n`);
}

/** Commander's messages quote the user's arguments, even a URL's password. */
const reworded = ({ message }: CommanderError): string =>
  message.replace(/^error: /, '').replace(/(?<=:\/\/)\S*@/g, '');

/** Tells of an error that ended the command, and returns the exit code. */
export function reportError(error: unknown): number {
  if (error instanceof CommanderError) {
    // For a missing subcommand it has printed the help instead.
    if (error.code !== 'commander.help') warn(reworded(error));
    return 2;
  }
  if (!(error instanceof Failure)) throw error;
  warn(error.message);
  return error instanceof WrongCall ? 2 : 1;
}
