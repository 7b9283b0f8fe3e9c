// What runs one file.
import { accessSync, closeSync, constants, existsSync, openSync, readSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { accept, listed, refuse, type Result } from '@parlor/core';
import which from 'which';

const ON_WINDOWS = process.platform === 'win32';
const HEAD_BYTES = 512;

/** By extension. */
const RUNNERS: ReadonlyMap<string, readonly string[]> = new Map([
  ['.py', [ON_WINDOWS ? 'python' : 'python3']],
  ['.js', [process.execPath]],
  ['.mjs', [process.execPath]],
  ['.cjs', [process.execPath]],
  ['.rb', ['ruby']],
  ['.sh', ['sh']],
  ['.jar', ['java', '-jar']],
  ['.java', ['java']],
  ['.exe', []],
]);

/** How a compiled program begins, on Linux and macOS. */
const MACHINE_CODE = ['\x7fELF', '\xcf\xfa\xed\xfe', '\xca\xfe\xba\xbe\0\0\0\x02'];
const COMPILED_SOURCE = /\.(c|cc|cpp|cxx|cs|go|hs|kt|rs|scala|swift|zig)$/i;
const TYPESCRIPT = /\.[cm]?ts$/i;

/**
 * Python looks for modules in a script's own folder first, where another author's `random.py` would be found in
 * place of the library's. This runs the script with that folder last.
 */
const WITH_FOLDER_LAST = [
  'import sys',
  'sys.path[:] = filter(None, sys.path)',
  'del sys.argv[0]',
  '__file__ = sys.argv[0]',
  "sys.path.append(__import__('os').path.dirname(__file__))",
  "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))",
].join('; ');

/** A shell would take each carriage return for part of a word. */
const WITHOUT_CARRIAGE_RETURNS = String.raw`eval "$(tr -d '\r' <"$0")"`;

export const runnerOf = (file: string): readonly string[] | undefined =>
  RUNNERS.get(extname(file).toLowerCase());

/** Whether the name is that of a program in some language, whether or not Parlor can run it. */
export const isSourceName = (file: string): boolean =>
  runnerOf(file) !== undefined || COMPILED_SOURCE.test(file) || TYPESCRIPT.test(file);

export const isInstalled = (program: string): boolean => which.sync(program, { nothrow: true }) !== null;

/** Notepad and mail programs make bot.py into bot.py.txt. */
export const isSavedAsText = (name: string): boolean =>
  /^[^._].*\.txt$/i.test(name) && runnerOf(name.slice(0, -'.txt'.length)) !== undefined;

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function headOf(file: string): string {
  const [descriptor, bytes] = [openSync(file, 'r'), Buffer.alloc(HEAD_BYTES)];
  try {
    return bytes.toString('latin1', 0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

/** What a `#!` line names. One from another machine may name a place that this one lacks. */
function interpreterIn(head: string): string[] | undefined {
  const words = /^(?:\ufeff)?#!(.+)/.exec(Buffer.from(head, 'latin1').toString())?.[1].trim().split(/\s+/);
  if (words === undefined) return undefined;
  const [program = '', ...rest] =
    basename(words[0]) === 'env' ? words.slice(1).filter((word) => word !== '-S') : words;
  if (program.includes('=')) return words;
  const found = [program, basename(program).replace(/^python.*/, 'python3')].find(isInstalled);
  return found === undefined ? undefined : [found, ...rest];
}

function virtualPythonBeside(file: string): string | undefined {
  const inside = ON_WINDOWS ? join('Scripts', 'python.exe') : join('bin', 'python');
  return ['.venv', 'venv'].map((name) => join(dirname(file), name, inside)).find(isExecutable);
}

function whyNotRun(file: string, isBinary: boolean): string {
  const name = basename(file);
  if (isSavedAsText(name)) return `It was saved as text. Rename it to ${name.slice(0, -'.txt'.length)}.`;
  if (/\.(zip|rar|7z|tar|tgz|gz)$/i.test(name)) return 'It is an archive. Unpack it into a folder.';
  if (TYPESCRIPT.test(name))
    return `It is TypeScript. Compile it to JavaScript, or give a command that runs it, such as "npx tsx ${name}".`;
  if (COMPILED_SOURCE.test(name))
    return 'It is source code. Compile it, and name the program that this makes.';
  if (isBinary && extname(name) === '') return `It may not be run. Allow that with chmod +x ${name}.`;
  const known = listed([...RUNNERS.keys()], 'or');
  return `It is neither an executable, a script with a #! line nor a ${known} file. Give the command that runs it, or put it in a folder with a command.txt.`;
}

/** The command that runs a file, given by its whole path. `amongOthers` says that other bots lie beside it. */
export function wordsFor(file: string, amongOthers = false): Result<string[]> {
  if (!statSync(file).isFile()) return refuse('It is not a plain file.');
  const head = headOf(file);
  const [usual, executable, isBinary] = [runnerOf(file), isExecutable(file), head.includes('\0')];
  // A script that may not be run was not meant to be run by its first line, unless that picks a shell.
  const named = executable || usual === undefined || usual[0] === 'sh' ? interpreterIn(head) : undefined;
  const runner = named ?? usual;
  if (runner === undefined) {
    const isProgram =
      executable && (extname(file) === '' || MACHINE_CODE.some((mark) => head.startsWith(mark)));
    return isProgram ? accept([file]) : refuse(whyNotRun(file, isBinary));
  }
  const [program = '', ...flags] = runner;
  if (/^python/.test(basename(program))) {
    const shadowed =
      amongOthers || ['random.py', 'json.py'].some((name) => existsSync(join(dirname(file), name)));
    return accept([
      virtualPythonBeside(file) ?? program,
      ...flags,
      ...(shadowed ? ['-c', WITH_FOLDER_LAST] : []),
      file,
    ]);
  }
  const needsMending = /^(ba|da|z)?sh$/.test(basename(program)) && head.includes('\r');
  return accept([...runner, ...(needsMending ? ['-c', WITHOUT_CARRIAGE_RETURNS] : []), file]);
}
