import { readdir, readFile, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { botOf } from '@parlor/arena/outside';
import { accept, folded, listed, refuse, type Result } from '@parlor/core';
import { type ChildCommand, Failure, MEGABYTE, readText, systemFailure } from '@parlor/platform';
import { runnerOf, RUNNERS, wordsFor } from './runners.ts';

export const USUAL_REPORTS_FOLDER = 'bot-reports';
const COMMAND_FILE = 'command.txt';
const MOST_PROGRAMS_READ = 20;
const DEEPEST_FOLDER = 4;

/** Hidden files, what editors, archivers and package managers leave behind, and documents. */
const NO_BOT = new RegExp(
  `^[._]|~$|^(node_modules|venv|${USUAL_REPORTS_FOLDER}|thumbs\\.db|desktop\\.ini|readme|license)$|\\.(md|txt|pdf|docx?|odt|pptx|png|jpe?g|html|csv|xlsx|json|log)$`,
  'i',
);

/** Notepad and mail programs make bot.py into bot.py.txt. */
const isSavedAsText = (name: string): boolean =>
  /^[^._].*\.txt$/i.test(name) && runnerOf(parse(name).name) !== undefined;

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
  const bot = botOf(parse(folder).base, commands[0]);
  return bot.ok ? accept({ words: bot.value.words, folder }) : bot;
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
  const programs = paths.filter(wordsFor);
  const mains = await mainsAmong(programs);
  if (mains.length === 1) return commandOfFile(mains[0]);
  const found = programs.length === 0 ? 'no program' : 'several programs';
  return refuse(
    `Its folder has ${found}. Call one bot or main, such as bot.py, or put its command in ${COMMAND_FILE}.`,
  );
}

function commandOfFile(file: string): Result<ChildCommand> {
  const { dir, base, name } = parse(file);
  const words = wordsFor(file);
  if (words) return accept({ words, folder: dir });
  if (isSavedAsText(base)) return refuse(`It was saved as text. Rename it to ${name}.`);
  if (/\.(zip|rar|7z|tar|tgz|gz)$/i.test(base)) return refuse('It is an archive. Unpack it into a folder.');
  const known = listed([...RUNNERS.keys()], 'or');
  return refuse(
    `It is neither an executable nor a ${known} file. Put it in a folder with a ${COMMAND_FILE}.`,
  );
}

/** How to run what one author handed in. An unreadable file is a reason too, and stops nobody else. */
export async function commandAt(path: string): Promise<Result<ChildCommand>> {
  try {
    return (await stat(path)).isDirectory() ? await commandInFolder(path, 1) : commandOfFile(path);
  } catch (error) {
    const failure = systemFailure(error, 'read it');
    if (failure instanceof Failure) return refuse(failure.message);
    throw error;
  }
}
