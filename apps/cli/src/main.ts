#!/usr/bin/env node
import { CommanderError } from 'commander';
import { buildProgram } from './program.ts';

// A reader that has seen enough, such as `head`, is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    if (stream === process.stdout) process.exit();
  });
}

try {
  const program = await buildProgram(process.argv.slice(2));
  await program.parseAsync();
} catch (error) {
  // Commander also throws once it has printed the help or the version that was asked for.
  if (!(error instanceof CommanderError && error.exitCode === 0))
    process.exitCode = (await import('./output.ts')).reportError(error);
}
