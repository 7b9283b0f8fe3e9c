// The one way from what a person typed, or an author handed in, to a program that can be started.
import { stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join, parse, resolve } from 'node:path';
import { accept, folded, refuse, type Result } from '@parlor/core';
import {
  type ChildCommand,
  commandWords,
  Failure,
  isShortage,
  MEGABYTE,
  readText,
  systemFailure,
} from '@parlor/platform';
import { compileC, compileJava, includesOwn } from './compile.ts';
import { assemble, unwrapped, type Upload } from './hand-in.ts';
import {
  CannotRun,
  COMMAND_FILE,
  filesIn,
  foldersAbove,
  isFolder,
  mainAmong,
  namesIn,
  NoProgram,
  type ProjectFile,
  projectFile,
  workingFolder,
} from './project.ts';
import { C_SOURCE, isInstalled, JAVA_SOURCE, needsBuilding, TYPESCRIPT, wordsFor, ZIP } from './runners.ts';

export interface BotCommand extends ChildCommand {
  /** Given if the command uses temporary files: the path and arguments from which a later Parlor can make it again. */
  readonly source?: readonly string[];
}

/** Of a project. */
export interface ProjectCommand extends BotCommand {
  /** The folder that was searched, and the file in it that was taken for the bot. */
  readonly project: string;
  readonly main: string;
}

type Prepared<Command = BotCommand> = Result<Command, CannotRun>;

/** Lets Python import from these folders too, after those that it has. */
export function withPythonPath<Command extends ChildCommand>(
  command: Command,
  folders: readonly string[],
): Command {
  const path = [command.env?.PYTHONPATH ?? process.env.PYTHONPATH, ...folders]
    .filter(Boolean)
    .join(delimiter);
  return { ...command, env: { ...command.env, PYTHONPATH: path } };
}

async function commandInFile(file: string): Promise<BotCommand> {
  const lines = (await readText(file, MEGABYTE)).split(/[\r\n]+/);
  const commands = lines.filter((line) => !/^\s*(#|$)/.test(line));
  if (commands.length !== 1)
    throw new CannotRun(`Its ${COMMAND_FILE} has ${commands.length} commands. Write one, on one line.`);
  const command = await commandOf(commands[0], dirname(file));
  if (!command.ok) throw command.reason;
  return { folder: dirname(file), ...command.value };
}

/** `others` gives the files of its project, and is called only if they must be compiled with it. */
async function commandOfFile(
  main: ProjectFile,
  others: () => Promise<readonly ProjectFile[]>,
  amongOthers = false,
): Promise<BotCommand> {
  const { path } = main;
  const above = foldersAbove(main);
  const words = wordsFor(path, { amongOthers, above });
  if (words.ok) {
    if (above.length === 0 || !/\.py$/i.test(path)) return { words: words.value };
    // Python allows a relative import only in a module that is run as part of its package.
    const asModule = [words.value[0], '-m', `${basename(dirname(path))}.${parse(path).name}`];
    return withPythonPath({ words: /^from \./m.test(main.text) ? asModule : words.value }, above);
  }
  if (!needsBuilding(path)) throw new CannotRun(words.reason);
  const source = [path];
  if (TYPESCRIPT.test(path))
    return { words: await (await import('./typescript.ts')).prepareTypeScript(path), source };
  if (JAVA_SOURCE.test(path)) return { words: await compileJava(main, await others()), source };
  return { words: await compileC(main, await others(), above.at(-1) ?? dirname(path)), source };
}

/** A file that is named by itself takes along only those beside it, and only if it needs any. */
async function commandOfLoneFile(path: string, amongOthers = false): Promise<BotCommand> {
  const main = await projectFile(path);
  const alone = amongOthers || (C_SOURCE.test(path) && !includesOwn(main));
  return commandOfFile(main, async () => (alone ? [] : filesIn(dirname(path), 0)), amongOthers);
}

async function commandInFolder(project: string): Promise<ProjectCommand> {
  const inner = await unwrapped(project);
  const commandFile = (await namesIn(inner)).find((name) => folded(name) === COMMAND_FILE);
  if (commandFile !== undefined) {
    const main = join(inner, commandFile);
    return { ...(await commandInFile(main)), project, main };
  }
  const files = await filesIn(project);
  const main = mainAmong(files);
  const command = await commandOfFile(main, () => Promise.resolve(files));
  return { ...command, folder: workingFolder(main, files), project, main: main.path };
}

const commandOfZip = async (path: string): Promise<ProjectCommand> =>
  commandInFolder(await assemble([{ path, name: basename(path) }]));

/** A folder with no program may hold a zip of one. */
async function commandOfFolder(folder: string): Promise<ProjectCommand> {
  try {
    return await commandInFolder(folder);
  } catch (error) {
    const names = error instanceof NoProgram ? await namesIn(folder) : [];
    if (!names.some((name) => ZIP.test(name))) throw error;
    const project = await assemble([{ path: folder, name: '' }]);
    return { ...(await commandInFolder(project)), source: [folder] };
  }
}

/** An unreadable file is a reason too, and stops nobody else. */
async function reasoned<Command>(find: () => Promise<Command>): Promise<Prepared<Command>> {
  try {
    return accept(await find());
  } catch (error) {
    if (error instanceof CannotRun) return refuse(error);
    const failure = systemFailure(error, 'read or unpack it');
    if (isShortage(error) || !(failure instanceof Failure)) throw failure;
    return refuse(new CannotRun(`It cannot be used: ${failure.message}`));
  }
}

/** How to run one file, zip or subfolder of a class's folder. */
export const commandAt = (path: string): Promise<Prepared<ProjectCommand>> =>
  reasoned(async () => {
    if (await isFolder(path)) return commandOfFolder(path);
    if (ZIP.test(path)) return commandOfZip(path);
    return {
      ...(await commandOfLoneFile(path, true)),
      folder: dirname(path),
      project: dirname(path),
      main: path,
    };
  });

/** How to run what one author has uploaded to a course's site. */
export const commandOfUploads = (uploads: readonly Upload[]): Promise<Prepared<ProjectCommand>> =>
  reasoned(async () => commandInFolder(await assemble(uploads)));

/** Undefined if nothing lies at the path. A folder or a zip is run inside itself, and a file where the caller is. */
async function commandOfPath(
  path: string,
  args: readonly string[],
  foldersToo: boolean,
): Promise<Prepared | undefined> {
  const found = await stat(path).catch(() => undefined);
  const isProject = found?.isDirectory() || ZIP.test(path);
  if (found === undefined || (isProject && !foldersToo)) return undefined;
  const command: Prepared = await (isProject ? commandAt(path) : reasoned(() => commandOfLoneFile(path)));
  if (!command.ok) return command;
  const { words, folder, env, source } = command.value;
  return accept({
    words: [...words, ...args],
    ...(folder !== undefined && { folder }),
    ...(env && { env }),
    ...((source || ZIP.test(path)) && { source: [path, ...args] }),
  });
}

/**
 * How to run a file, a folder or a command line, with any arguments. Words that a shell has split stay as they are.
 * `folder` is that of a `command.txt`, which cannot name a folder in its turn.
 */
export async function commandOf(typed: string | readonly string[], folder?: string): Promise<Prepared> {
  const words = typeof typed === 'string' ? commandWords(typed) : typed;
  if (!words[0]) return refuse(new CannotRun('Its command is empty.'));
  const at = (path: string, args: readonly string[]): Promise<Prepared | undefined> =>
    commandOfPath(resolve(folder ?? '.', path.replace(/^~(?=\/)/, homedir())), args, folder === undefined);
  const installed = !/[\\/]/.test(words[0]) && isInstalled(words[0]);
  // A path with spaces or apostrophes needs no quotes of its own.
  const whole = typeof typed === 'string' ? await at(typed.trim(), []) : undefined;
  if (whole && (whole.ok || !installed)) return whole;
  // `java Bot` means Java, even beside a folder of that name.
  if (installed) return accept({ words });
  for (let length = 1; length <= words.length; length++) {
    const command = await at(words.slice(0, length).join(' '), words.slice(length));
    if (command) return command;
  }
  // It may be for another machine. If it is not, starting it will say what is missing.
  return accept({ words });
}
