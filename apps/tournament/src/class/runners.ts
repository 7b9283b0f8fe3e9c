import { readFileSync, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';

const EXECUTABLE = 0o111;

/** What runs a file, by its extension. */
export const RUNNERS: ReadonlyMap<string, readonly string[]> = new Map([
  ['.py', [process.platform === 'win32' ? 'python' : 'python3']],
  ['.js', [process.execPath]],
  ['.mjs', [process.execPath]],
  ['.cjs', [process.execPath]],
  ['.rb', ['ruby']],
  ['.sh', ['sh']],
  ['.jar', ['java', '-jar']],
  ['.java', ['java']],
  ['.exe', []],
]);

export const runnerOf = (file: string): readonly string[] | undefined =>
  RUNNERS.get(extname(file).toLowerCase());

/** The command that runs a file, if it is a program. */
export function wordsFor(file: string): string[] | undefined {
  const facts = statSync(file);
  const runner = runnerOf(file) ?? (extname(file) === '' && facts.mode & EXECUTABLE ? [] : undefined);
  return runner && facts.isFile() ? [...runner, file] : undefined;
}

/** For a command that is only the path of a program's file, spaces and all. Undefined for any other. */
export function wordsForPath(command: string): string[] | undefined {
  const file = resolve(command.trim());
  if (runnerOf(file) === undefined) return undefined;
  try {
    const namesItsRunner = statSync(file).mode & EXECUTABLE && readFileSync(file, 'latin1').startsWith('#!');
    return namesItsRunner ? [file] : wordsFor(file);
  } catch {
    // No such file: these are the words of a command.
    return undefined;
  }
}
