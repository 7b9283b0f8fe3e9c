import { printable } from '@parlor/core';
import { Failure, WrongCall } from '@parlor/platform';

export const INTERRUPTED = 130;

/** Results go to standard output. No line can steer the terminal, whoever's names it holds. */
export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function printJson(value: unknown): void {
  // JSON escapes the C0 controls, but not those from DEL on.
  const escaped = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(`${JSON.stringify(value, undefined, 2).replace(/[\x7f-\x9f]/g, escaped)}\n`);
}

/** Warnings and errors go to standard error. */
export function warn(message: string): void {
  process.stderr.write(`parlor: ${printable(message)}\n`);
}

/** Tells of an error that ended the command, and returns the exit code. */
export function reportError(error: unknown): number {
  if (!(error instanceof Failure)) throw error;
  warn(error.message);
  return error instanceof WrongCall ? 2 : 1;
}
