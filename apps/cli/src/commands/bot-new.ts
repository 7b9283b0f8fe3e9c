import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { type GameDefinition, gameWord, required } from '@parlor/arena';
import { isKit, KIT_FILE, writeKit } from '@parlor/arena/kit';
import { isSourceName, SPARRING_PARTNER } from '@parlor/arena/outside';
import { chooseName, folded, listed, PERSON } from '@parlor/core';
import { Failure, MEGABYTE, readBytes, writeWhole, WrongCall } from '@parlor/platform';
import { shellLine } from '@parlor/tournament/reports';
import { print } from '../output.ts';
import { type Language, LANGUAGES, STARTERS, starterText } from './bot-starters/index.ts';

interface NewOptions {
  readonly lang?: Language;
  readonly search?: boolean;
}

export const readLanguage = (typed: string): Language =>
  LANGUAGES.find((language) => STARTERS[language].aliases.includes(folded(typed))) ??
  required(chooseName('language', typed, LANGUAGES));

/** An older kit is replaced, but no other file of that name. */
async function placeKit(folder: string): Promise<string> {
  const file = join(folder, KIT_FILE);
  if (existsSync(file) && !isKit((await readBytes(file, MEGABYTE)).toString()))
    throw new Failure(`Cannot write ${file}: a file of that name is there, and is no kit. Rename it.`);
  return writeKit(folder);
}

export async function newKit(folder = '.'): Promise<void> {
  print([`Wrote ${await placeKit(folder)}. In a program beside it:`, '  from parlor import Match, make_env']);
}

function checkSearch(game: GameDefinition, language: Language): void {
  if (language !== 'python')
    throw new WrongCall(
      `--search writes a bot in Python. One in ${language} looks ahead by talking to parlor engine: see its --help.`,
    );
  if (game.sample === undefined)
    throw new WrongCall(`${game.title} has secrets, so a bot can look ahead only if its file has a sample.`);
}

/** The extension tells how a bot is run. */
function fileFor(chosen: string | undefined, language: Language, wasNamed: boolean): string {
  const { file: usual, names } = STARTERS[language];
  const wished = chosen || usual;
  const file = isSourceName(wished) || names.test(wished) ? wished : wished + extname(usual);
  if (names.test(file)) return file;
  const extensions = LANGUAGES.map((other) => extname(STARTERS[other].file));
  throw new WrongCall(
    wasNamed
      ? `${file} is no name for a bot in ${language}. End its name in ${extname(usual)}.`
      : `There is no starter for ${file}. Name a ${listed(extensions, 'or')} file, or write your own from parlor bot --help.`,
  );
}

export async function newBot(
  game: GameDefinition,
  chosen: string | undefined,
  { lang, search }: NewOptions,
): Promise<void> {
  const language = lang ?? LANGUAGES.find((own) => STARTERS[own].names.test(chosen ?? '')) ?? 'python';
  if (search) checkSearch(game, language);
  const text = starterText(game, language, search);
  if (chosen === '-') return void process.stdout.write(text);
  const file = fileFor(chosen, language, lang !== undefined);
  if (folded(basename(file)) === KIT_FILE)
    throw new WrongCall(`${KIT_FILE} is the name of Parlor's kit. Choose another.`);
  if (existsSync(file)) throw new Failure(`Cannot write ${file}: file already exists.`);
  const kit = search ? `, and beside it the kit ${basename(await placeKit(dirname(file)))}` : '';
  await writeWhole(file, text);
  const against = (opponent: string): string[] => [
    gameWord(game),
    '--bot',
    `mine=${file}`,
    '--players',
    `mine,${opponent}`,
  ];
  const next = [
    ['bot', 'check', gameWord(game), file],
    ['tournament', ...against(SPARRING_PARTNER)],
    ['play', ...against(PERSON)],
  ];
  print([
    `Wrote ${file}${kit}. Change decide() to make it your own. Then:`,
    ...next.map((words) => `  parlor ${shellLine(words)}`),
  ]);
}
