#!/usr/bin/env node
import { Failure } from '@parlor/platform';
import { CommanderError } from 'commander';
import { reportError, watchOutput } from './output.ts';
import { buildProgram } from './program.ts';

watchOutput();
process.on('uncaughtException', (error) => {
  // Told last, when a screen has given the terminal back.
  process.once('exit', () => reportError(error));
  process.exit(1);
});

try {
  const program = await buildProgram(process.argv.slice(2));
  await program.parseAsync();
} catch (error) {
  // After any other error, work may be left running that would keep the process alive.
  if (!(error instanceof Failure || error instanceof CommanderError)) throw error;
  // Commander also throws once it has printed the help or the version that was asked for.
  if (!(error instanceof CommanderError && error.exitCode === 0)) process.exitCode = reportError(error);
}
