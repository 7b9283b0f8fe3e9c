// What runs one file.
import { accessSync, closeSync, constants, existsSync, openSync, readSync } from 'node:fs';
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
  ['.exe', []],
]);

/** How a compiled program begins, and the system that it is for. */
const MACHINE_CODE = [
  { mark: '\x7fELF', system: 'Linux', here: !ON_WINDOWS && process.platform !== 'darwin' },
  { mark: '\xcf\xfa\xed\xfe', system: 'macOS', here: process.platform === 'darwin' },
  { mark: '\xca\xfe\xba\xbe\0\0\0\x02', system: 'macOS', here: process.platform === 'darwin' },
  // WSL runs Windows programs too.
  { mark: 'MZ\x90', system: 'Windows', here: ON_WINDOWS || 'WSL_DISTRO_NAME' in process.env },
];

export const C_SOURCE = /\.(c|cc|cpp|cxx|c\+\+)$/i;
export const C_HEADER = /\.(h|hh|hpp|hxx)$/i;
export const JAVA_SOURCE = /\.java$/i;
export const TYPESCRIPT = /\.[cm]?ts$/i;
export const ZIP = /\.zip$/i;
const OTHER_SOURCE = /\.(cs|go|hs|kt|rs|scala|swift|zig)$/i;
const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz|bz2|xz)$/i;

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

const runnerOf = (file: string): readonly string[] | undefined => RUNNERS.get(extname(file).toLowerCase());

/** Whether Parlor must compile the file before it can run. */
export const needsBuilding = (file: string): boolean =>
  [C_SOURCE, JAVA_SOURCE, TYPESCRIPT].some((ending) => ending.test(file));

/** Whether the name is that of a program in some language, whether or not Parlor can run it. */
export const isSourceName = (file: string): boolean =>
  runnerOf(file) !== undefined || needsBuilding(file) || OTHER_SOURCE.test(file);

export const isInstalled = (program: string): boolean => which.sync(program, { nothrow: true }) !== null;

/** Notepad and mail programs make bot.py into bot.py.txt. */
export const isSavedAsText = (name: string): boolean =>
  /^[^._].*\.txt$/i.test(name) && isSourceName(name.slice(0, -'.txt'.length));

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

function virtualPythonIn(folders: readonly string[]): string | undefined {
  const inside = ON_WINDOWS ? join('Scripts', 'python.exe') : join('bin', 'python');
  return folders
    .flatMap((folder) => ['.venv', 'venv'].map((name) => join(folder, name, inside)))
    .find(isExecutable);
}

/** For a file that was clearly meant as a bot, but of which Parlor cannot make one. */
export function whyNoBot(file: string): string | undefined {
  const name = basename(file);
  if (isSavedAsText(name)) return `It was saved as text. Rename it to ${name.slice(0, -'.txt'.length)}.`;
  if (OTHER_ARCHIVE.test(name)) return 'It is an archive, but no zip. Unpack it, or pack it as a zip.';
  if (/\.ipynb$/i.test(name)) return 'It is a notebook, which is no program. Export it as bot.py.';
  if (OTHER_SOURCE.test(name))
    return 'It is in a language that Parlor does not compile. Compile it, or put its command in a command.txt.';
  return undefined;
}

function whyNotRun(file: string, isBinary: boolean): string {
  const name = basename(file);
  if (isBinary && extname(name) === '') return `It may not be run. Allow that with chmod +x ${name}.`;
  const known = listed([...RUNNERS.keys(), '.ts', '.java', '.c', '.cpp', '.zip'], 'or');
  return `It is neither an executable, a script with a #! line nor a ${known} file. Give the command that runs it, or put it in a folder with a command.txt.`;
}

interface Surroundings {
  /** Other bots lie beside it. */
  readonly amongOthers?: boolean;
  /** The folders of its project that lie above its own, the nearest first. */
  readonly above?: readonly string[];
}

/** The command that runs a plain file as it is, given by its whole path. */
export function wordsFor(file: string, { amongOthers, above = [] }: Surroundings = {}): Result<string[]> {
  const head = headOf(file);
  const [usual, executable, isBinary] = [runnerOf(file), isExecutable(file), head.includes('\0')];
  const code = MACHINE_CODE.find(({ mark }) => head.startsWith(mark));
  if (code && !code.here) return refuse(`It was compiled for ${code.system}. Give its source code instead.`);
  // A script that may not be run was not meant to be run by its first line, unless that picks a shell.
  const named = executable || usual === undefined || usual[0] === 'sh' ? interpreterIn(head) : undefined;
  const runner = named ?? usual;
  if (runner === undefined) {
    const isProgram = executable && (extname(file) === '' || code !== undefined);
    return isProgram ? accept([file]) : refuse(whyNoBot(file) ?? whyNotRun(file, isBinary));
  }
  const [program = '', ...flags] = runner;
  if (TYPESCRIPT.test(file) && basename(program) === 'node') return refuse('Node cannot run it as it is.');
  if (/^python/.test(basename(program))) {
    const shadowed =
      amongOthers || ['random.py', 'json.py'].some((name) => existsSync(join(dirname(file), name)));
    return accept([
      virtualPythonIn([dirname(file), ...above]) ?? program,
      ...flags,
      ...(shadowed ? ['-c', WITH_FOLDER_LAST] : []),
      file,
    ]);
  }
  const needsMending = /^(ba|da|z)?sh$/.test(basename(program)) && head.includes('\r');
  return accept([...runner, ...(needsMending ? ['-c', WITHOUT_CARRIAGE_RETURNS] : []), file]);
}
