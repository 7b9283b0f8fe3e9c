import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import { inspect } from 'node:util';
import { printable, printableJson } from '@parlor/core';
import { asFailure, systemFailure, WrongCall } from '@parlor/platform';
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
  const failure = asFailure(error);
  if (failure === undefined) {
    // A bug of ours, whose trace is wanted.
    process.stderr.write(`${inspect(error)}\n`);
    return 1;
  }
  warn(failure.message);
  return failure instanceof WrongCall ? 2 : 1;
}

/** Node writes to a file once, and overlooks that a disk which fills took only a part. */
function writeAllOrFail(stream: Writable, descriptor: number): void {
  if (stream instanceof Socket) return;
  stream._write = (chunk: Buffer, _, done) => {
    try {
      writeFileSync(descriptor, chunk);
    } catch (error) {
      if (error instanceof Error) return done(error);
    }
    done();
  };
}

/** Output that is lost ends in exit code 1, unless its reader has seen enough, as `head` does. */
export function watchOutput(): void {
  const { stdout, stderr } = process;
  for (const stream of [stdout, stderr]) writeAllOrFail(stream, stream.fd);
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exitCode = reportError(systemFailure(error, 'write standard output'));
    process.exit();
  });
  // The work goes on: its results matter more than what is said beside them.
  stderr.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exitCode ||= 1;
  });
}
