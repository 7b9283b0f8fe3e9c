// The one way from what a person typed, or an author handed in, to a program that can be started.
import { readdir, readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, parse, resolve } from 'node:path';
import { accept, folded, refuse, type Result } from '@parlor/core';
import {
  type ChildCommand,
  commandWords,
  Failure,
  MEGABYTE,
  readText,
  systemFailure,
} from '@parlor/platform';
import { isInstalled, isSavedAsText, wordsFor } from './runners.ts';

export const USUAL_REPORTS_FOLDER = 'bot-reports';
const COMMAND_FILE = 'command.txt';
const MOST_PROGRAMS_READ = 20;
const DEEPEST_FOLDER = 4;

/** Hidden files, what editors, archivers and package managers leave behind, and documents. */
const NO_BOT = new RegExp(
  `^[._]|~$|^(node_modules|venv|${USUAL_REPORTS_FOLDER}|thumbs\\.db|desktop\\.ini|readme|license)$|\\.(md|txt|pdf|docx?|odt|pptx|png|jpe?g|html|csv|xlsx|json|log)$`,
  'i',
);

const namesIn = (folder: string): Promise<string[]> =>
  readdir(folder).then(
    (names) => names.sort(),
    (error: unknown) => {
      throw systemFailure(error, `read the folder ${folder}`);
    },
  );

/** The names in a folder that are meant as bots. */
export const entriesIn = async (folder: string): Promise<string[]> =>
  (await namesIn(folder)).filter((name) => !NO_BOT.test(name) || isSavedAsText(name));

async function commandInFile(folder: string, name: string): Promise<Result<ChildCommand>> {
  const lines = (await readText(join(folder, name), MEGABYTE)).split(/[\r\n]+/);
  const commands = lines.filter((line) => !/^\s*(#|$)/.test(line));
  if (commands.length !== 1)
    return refuse(`Its ${COMMAND_FILE} has ${commands.length} commands. Write one, on one line.`);
  const command = await commandOf(commands[0], folder);
  return command.ok ? accept({ folder, ...command.value }) : command;
}

const stemOf = (file: string): string => folded(parse(file).name);

/** The words on a source file's lines that bring in other files. */
async function importedBy(file: string): Promise<string[]> {
  if ((await stat(file)).size > MEGABYTE) return [];
  const lines = folded(await readFile(file, 'utf8')).split('\n');
  return lines
    .filter((line) => /\b(import|from|require|require_relative)\b/.test(line))
    .flatMap((line) => line.split(/[^\p{L}\p{N}_-]+/u));
}

/** Those called bot or main, or else those that are no test and that no other imports. */
async function mainsAmong(programs: readonly string[]): Promise<readonly string[]> {
  const named = programs.filter((file) => /^(bot|main)$/.test(stemOf(file)));
  if (named.length > 0) return named;
  if (programs.length === 1 || programs.length > MOST_PROGRAMS_READ) return programs;
  const sources = programs.filter((file) => !/^test|[._]test$/.test(stemOf(file)));
  const imports = await Promise.all(sources.map(importedBy));
  return sources.filter(
    (file, index) => !imports.some((words, other) => other !== index && words.includes(stemOf(file))),
  );
}

async function commandInFolder(folder: string, depth: number): Promise<Result<ChildCommand>> {
  const commandFile = (await namesIn(folder)).find((name) => folded(name) === COMMAND_FILE);
  if (commandFile !== undefined) return commandInFile(folder, commandFile);
  const paths = (await entriesIn(folder)).map((name) => join(folder, name));
  // An unpacked archive often has a folder in a folder.
  if (paths.length === 1 && depth < DEEPEST_FOLDER && (await stat(paths[0])).isDirectory())
    return commandInFolder(paths[0], depth + 1);
  const programs = paths.filter((path) => wordsFor(path).ok);
  const mains = await mainsAmong(programs);
  if (mains.length === 1) return commandOfFile(mains[0]);
  const found = programs.length === 0 ? 'no program' : 'several programs';
  return refuse(
    `Its folder has ${found}. Call one bot or main, such as bot.py, or put its command in ${COMMAND_FILE}.`,
  );
}

function commandOfFile(file: string, amongOthers = false): Result<ChildCommand> {
  const words = wordsFor(file, amongOthers);
  return words.ok ? accept({ words: words.value, folder: dirname(file) }) : words;
}

/** An unreadable file is a reason too, and stops nobody else. */
async function reasoned(find: () => Promise<Result<ChildCommand>>): Promise<Result<ChildCommand>> {
  try {
    return await find();
  } catch (error) {
    const failure = systemFailure(error, 'read it');
    if (failure instanceof Failure) return refuse(failure.message);
    throw error;
  }
}

/** How to run one entry of a class's folder. It runs in the folder that holds its program. */
export const commandAt = (path: string): Promise<Result<ChildCommand>> =>
  reasoned(async () =>
    (await stat(path)).isDirectory() ? commandInFolder(path, 1) : commandOfFile(path, true),
  );

/** Undefined if nothing lies at the path. A folder is run inside itself, and a file where the caller is. */
async function commandOfPath(
  path: string,
  args: readonly string[],
  foldersToo: boolean,
): Promise<Result<ChildCommand> | undefined> {
  const found = await stat(path).catch(() => undefined);
  if (found === undefined || (found.isDirectory() && !foldersToo)) return undefined;
  const command = await reasoned(async () =>
    found.isDirectory() ? commandInFolder(path, 1) : commandOfFile(path),
  );
  if (!command.ok) return command;
  const words = [...command.value.words, ...args];
  return accept(found.isDirectory() ? { ...command.value, words } : { words });
}

/**
 * How to run a file, a folder or a command line, with any arguments. Words that a shell has split stay as they are.
 * `folder` is that of a `command.txt`, which cannot name a folder in its turn.
 */
export async function commandOf(
  typed: string | readonly string[],
  folder?: string,
): Promise<Result<ChildCommand>> {
  const words = typeof typed === 'string' ? commandWords(typed) : typed;
  if (!words[0]) return refuse('Its command is empty.');
  const at = (path: string, args: readonly string[]): Promise<Result<ChildCommand> | undefined> =>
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
