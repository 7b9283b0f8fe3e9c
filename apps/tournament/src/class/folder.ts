import { readdir, stat } from 'node:fs/promises';
import { join, parse, resolve } from 'node:path';
import { botOf, checkBotName, LONGEST_BOT_NAME, type OutsideBot } from '@parlor/arena/outside';
import { accept, folded, type GameId, listed, printable, range, refuse, type Result } from '@parlor/core';
import { type ChildCommand, Failure, MEGABYTE, readText, systemFailure } from '@parlor/platform';

const MOST_BOTS = 100;
export const USUAL_REPORTS_FOLDER = 'bot-reports';
const COMMAND_FILE = 'command.txt';
const EXECUTABLE = 0o111;

export const PYTHON = process.platform === 'win32' ? 'python' : 'python3';

/** What runs a file, by its extension. */
const RUNNERS = new Map([
  ['.py', [PYTHON]],
  ['.js', [process.execPath]],
  ['.mjs', [process.execPath]],
  ['.cjs', [process.execPath]],
  ['.rb', ['ruby']],
  ['.sh', ['sh']],
  ['.jar', ['java', '-jar']],
  ['.java', ['java']],
  ['.exe', []],
]);

/** Hidden files, what editors, archivers and package managers leave behind, and documents. */
const NO_BOT = new RegExp(
  `^[._]|~$|^(node_modules|${USUAL_REPORTS_FOLDER}|thumbs\\.db|desktop\\.ini|readme|license)$|\\.(md|txt|pdf|html|csv|xlsx|json|log)$`,
  'i',
);

/** A file or subfolder that should have been a bot. */
export interface LeftOut {
  readonly name: string;
  readonly reason: string;
  /** What was sent and received, if it got that far. */
  readonly details?: readonly string[];
}

export interface Entrants {
  readonly bots: readonly OutsideBot[];
  readonly leftOut: readonly LeftOut[];
}

const namesIn = (folder: string): Promise<string[]> =>
  readdir(folder).then(
    (names) => names.sort(),
    (error: unknown) => {
      throw systemFailure(error, `read the folder ${folder}`);
    },
  );

async function wordsFor(file: string): Promise<string[] | undefined> {
  const { ext } = parse(file);
  const facts = await stat(file);
  const runner = RUNNERS.get(ext.toLowerCase()) ?? (ext === '' && facts.mode & EXECUTABLE ? [] : undefined);
  return runner && facts.isFile() ? [...runner, file] : undefined;
}

async function commandInFolder(folder: string): Promise<Result<ChildCommand>> {
  const names = await namesIn(folder);
  const commandFile = names.find((name) => folded(name) === COMMAND_FILE);
  if (commandFile !== undefined) {
    const lines = (await readText(join(folder, commandFile), MEGABYTE)).split(/[\r\n]+/);
    const commands = lines.filter((line) => !/^\s*(#|$)/.test(line));
    if (commands.length !== 1)
      return refuse(`Its ${COMMAND_FILE} has ${commands.length} commands. Write one, on one line.`);
    const bot = botOf(parse(folder).base, commands[0]);
    return bot.ok ? accept({ words: bot.value.words, folder }) : bot;
  }
  const programs: { stem: string; words: string[] }[] = [];
  for (const name of names.filter((name) => !NO_BOT.test(name))) {
    const words = await wordsFor(join(folder, name));
    if (words) programs.push({ stem: folded(parse(name).name), words });
  }
  const mains = programs.length === 1 ? programs : programs.filter(({ stem }) => /^(bot|main)$/.test(stem));
  if (mains.length === 1) return accept({ words: mains[0].words, folder });
  const found = programs.length === 0 ? 'no program' : 'several programs';
  return refuse(
    `Its folder has ${found}. Call one bot or main, such as bot.py, or put its command in ${COMMAND_FILE}.`,
  );
}

async function commandAt(path: string): Promise<Result<ChildCommand>> {
  if ((await stat(path)).isDirectory()) return commandInFolder(path);
  const words = await wordsFor(path);
  if (words) return accept({ words, folder: parse(path).dir });
  const known = listed([...RUNNERS.keys()], 'or');
  return refuse(
    `It is neither an executable nor a ${known} file. Put it in a folder with a ${COMMAND_FILE}.`,
  );
}

/** One author's unreadable file stops nobody else. */
function unreadable(error: unknown): Result<never> {
  const failure = systemFailure(error, 'read it');
  if (failure instanceof Failure) return refuse(failure.message);
  throw error;
}

/** Every bot in a folder, in the order of their names. A name that is taken gets a number. */
export async function botsInFolder(
  game: GameId,
  folder: string,
  others: readonly OutsideBot[],
): Promise<Entrants> {
  const entries = (await namesIn(folder)).filter((name) => !NO_BOT.test(name));
  if (entries.length === 0) throw new Failure(`${folder} holds no bots. Put one in each file or subfolder.`);
  if (entries.length > MOST_BOTS)
    throw new Failure(`${folder} holds ${entries.length} bots, and the limit is ${MOST_BOTS}.`);
  const named = [...others];
  const bots: OutsideBot[] = [];
  const leftOut: LeftOut[] = [];
  for (const entry of entries) {
    const { name: bare, ext } = parse(entry);
    const stem = printable(RUNNERS.has(ext.toLowerCase()) ? bare : entry)
      .replace(/[,#]/g, '-')
      .slice(0, LONGEST_BOT_NAME - '-100'.length);
    const candidates = range(named.length + 2).map((copy) => (copy === 0 ? stem : `${stem}-${copy + 1}`));
    const name = candidates.find((candidate) => checkBotName(candidate, named, game) === undefined) ?? stem;
    const command = await commandAt(resolve(folder, entry)).catch(unreadable);
    named.push({ name, words: [] });
    if (command.ok) bots.push({ name, ...command.value });
    else leftOut.push({ name, reason: command.reason });
  }
  return { bots, leftOut };
}
