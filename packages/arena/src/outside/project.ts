import { existsSync, type Stats } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join, parse, relative, sep } from 'node:path';
import { folded, listedBriefly } from '@parlor/core';
import { Failure, MEGABYTE, readText, systemFailure } from '@parlor/platform';
import {
  C_HEADER,
  C_SOURCE,
  isSavedAsText,
  isSourceName,
  JAVA_SOURCE,
  needsBuilding,
  whyNoBot,
  wordsFor,
} from './runners.ts';

// The files of one author's folder, and which of them is the bot.

export const USUAL_REPORTS_FOLDER = 'bot-reports';
export const COMMAND_FILE = 'command.txt';
const DEEPEST_FOLDER = 12;
const MOST_FILES_SEARCHED = 2000;
const MOST_NAMES_TOLD = 5;

/** Hidden files, and what editors, archivers and package managers leave behind. */
const CLUTTER = new RegExp(
  `^[._]|~$|^(node_modules|venv|${USUAL_REPORTS_FOLDER}|thumbs\\.db|desktop\\.ini|parlor\\.py)$`,
  'i',
);
const DOCUMENT = /^(readme|license)$|\.(md|txt|pdf|docx?|odt|pptx|png|jpe?g|html|csv|xlsx|json|log)$/i;

/** Tests, tools and libraries, by their folders or their names. */
const SIDE_FOLDER = /^(tests?|specs?|examples?|docs?|old|backups?|libs?|gradle|vendor|third_party)$/i;
const SIDE_FILE =
  /^(test|conftest|train|plot|bench|setup\.|build\.|compile|install|makefile|gradlew|mvnw)|([._-]test|\.spec|\.config|\.d)\.\w+$|-[\d.]+\.jar$/i;
const BUILD_FOLDER = /^(build|dist|out|bin|target|cmake-build-.*)$/i;

/** A script that plays must read its input, or have the kit do that. */
const READS_INPUT =
  /["']decide["']|stdin|\b(input|gets|open)\(0?\)|\b(import|from) parlor\b|subprocess|child_process/i;
const SCRIPT = /\.(py|[cm]?[jt]s|rb)$/i;

/** Why no bot can be made of what was given. */
export class CannotRun extends Failure {
  constructor(
    reason: string,
    /** Such as a compiler's output. */
    readonly details?: readonly string[],
  ) {
    super(reason);
  }
}

export interface ProjectFile {
  /** The whole one. */
  readonly path: string;
  /** Those between the project's own and the file. */
  readonly folders: readonly string[];
  /** Of source code; else empty. */
  readonly text: string;
}

export const namesIn = (folder: string): Promise<string[]> =>
  readdir(folder).then(
    (names) => names.sort(),
    (error: unknown) => {
      throw systemFailure(error, `read the folder ${folder}`);
    },
  );

export const isClutter = (name: string): boolean => CLUTTER.test(name);

/** Whether a name in a folder may be meant as a bot. */
export const isEntryName = (name: string): boolean =>
  !(isClutter(name) || DOCUMENT.test(name) || C_HEADER.test(name)) || isSavedAsText(name);

export const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => undefined))?.isDirectory() ?? false;

export const isVirtualEnvironment = (path: string): boolean => existsSync(join(path, 'pyvenv.cfg'));

/** Reading a pipe might never end. */
export async function plainFile(path: string): Promise<Stats> {
  const found = await stat(path);
  if (!found.isFile()) throw new CannotRun('It is not a plain file.');
  return found;
}

/** A script's own interpreter decides how it is decoded, so only what Parlor compiles is worth a closer look. */
const sourceText = (path: string): Promise<string> =>
  needsBuilding(path) ? readText(path, MEGABYTE) : readFile(path, 'utf8');

export async function projectFile(path: string, folders: readonly string[] = []): Promise<ProjectFile> {
  const isCode = (isSourceName(path) || C_HEADER.test(path)) && !/\.(jar|exe)$/i.test(path);
  const isRead = (await plainFile(path)).size <= MEGABYTE && isCode;
  return { path, folders, text: isRead ? await sourceText(path).catch(() => '') : '' };
}

/** The shallowest first. */
export async function filesIn(project: string, deepest = DEEPEST_FOLDER): Promise<ProjectFile[]> {
  const files: ProjectFile[] = [];
  const waiting: string[][] = [[]];
  for (const folders of waiting) {
    // A subfolder that cannot be read may be of no concern to the bot.
    const names =
      folders.length === 0 ? namesIn(project) : namesIn(join(project, ...folders)).catch(() => []);
    for (const name of await names) {
      if (files.length + waiting.length > MOST_FILES_SEARCHED) break;
      if (isClutter(name) && !/^__(init|main)__\.py$/.test(name)) continue;
      const path = join(project, ...folders, name);
      const found = await stat(path).catch(() => undefined);
      if (found?.isFile()) files.push(await projectFile(path, folders));
      else if (found?.isDirectory() && folders.length < deepest && !isVirtualEnvironment(path))
        waiting.push([...folders, name]);
    }
  }
  return files;
}

/** `start`, and all that it leads to. */
export function reachedFrom<Item>(start: readonly Item[], next: (item: Item) => readonly Item[]): Item[] {
  const reached = new Set(start);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return [...reached];
}

/** Of C or Java: without comments and quoted text. */
export const codeOf = (text: string): string =>
  text.replace(/\/\/.*|\/\*[^]*?(\*\/|$)|"""[^]*?"""|"(\\.|[^"\\\r\n])*"?|'(\\.|[^'\\\r\n])'/g, ' ');

export const MAIN_FUNCTION = /(?<![.\w])main\s*\([^()]*\)[\w\s,.>-]*\{/;

export const hasMain = ({ text }: ProjectFile): boolean => MAIN_FUNCTION.test(codeOf(text));

export const isAside = ({ path, folders }: ProjectFile): boolean =>
  SIDE_FILE.test(basename(path)) ||
  /Tests?\.java$/.test(path) ||
  folders.some((name) => SIDE_FOLDER.test(name));

export const isBuilt = ({ folders }: ProjectFile): boolean => folders.some((name) => BUILD_FOLDER.test(name));

const stemOf = ({ path }: ProjectFile): string => folded(parse(path).name);

function isProgram(file: ProjectFile): boolean {
  const name = basename(file.path);
  if (C_SOURCE.test(name) || JAVA_SOURCE.test(name)) return hasMain(file);
  return (isEntryName(name) || name === '__main__.py') && (needsBuilding(name) || wordsFor(file.path).ok);
}

/** For each script, the others that name it on a line that brings in files. */
function importersAmong(programs: readonly ProjectFile[]): Map<ProjectFile, ProjectFile[]> {
  const scripts = programs.map((file) => {
    const lines = folded(file.text).split(/[\r\n]/);
    const imports = lines.filter((line) => /\b(import|from|require|require_relative)\b/.test(line));
    return { file, words: new Set(imports.flatMap((line) => line.split(/[^\p{L}\p{N}_-]+/u))) };
  });
  return new Map(
    programs.map((imported) => {
      const stem = stemOf(imported);
      return [
        imported,
        scripts.flatMap(({ file, words }) => (file !== imported && words.has(stem) ? file : [])),
      ];
    }),
  );
}

function namesOf(files: readonly ProjectFile[]): string {
  const names = files.map(({ path, folders }) => [...folders, basename(path)].join('/'));
  return listedBriefly(names, MOST_NAMES_TOLD);
}

const ADVICE = `Call the bot's file bot or main, such as bot.py, or put its command in ${COMMAND_FILE}.`;

export class NoProgram extends CannotRun {}

function noProgramIn(files: readonly ProjectFile[]): NoProgram {
  if (files.length === 0) return new NoProgram('Its folder has no program: it is empty.');
  const source = files.find(({ path }) => needsBuilding(path));
  if (source) return new NoProgram(`Its folder has no program: ${namesOf([source])} has no main function.`);
  const meant = files.find(({ path }) => whyNoBot(path) !== undefined || /\.exe$/i.test(path));
  const words = meant && wordsFor(meant.path);
  const why =
    words && !words.ok
      ? words.reason.replace(/^It/, () => namesOf([meant]))
      : `it holds only ${namesOf(files)}.`;
  return new NoProgram(`Its folder has no program: ${why}`);
}

/** The bot among a project's files. Each sign narrows the choice, unless nothing would be left. */
export function mainAmong(files: readonly ProjectFile[]): ProjectFile {
  const programs = files.filter(isProgram);
  if (programs.length === 0) throw noProgramIn(files);
  const importers = importersAmong(programs);
  const playing = reachedFrom(
    programs.filter(({ path, text }) => !SCRIPT.test(path) || READS_INPUT.test(text)),
    (file) => importers.get(file) ?? [],
  );
  const top = programs[0].folders.length;
  const signs: ((file: ProjectFile, left: readonly ProjectFile[]) => boolean)[] = [
    (file) => playing.includes(file) && !isAside(file),
    (file) => file.folders.length === top && playing.includes(file),
    (file) => !isAside(file),
    // What the author has made ready to run comes before what it was made of.
    ({ path, folders }) => folders.length === top && (!needsBuilding(path) || JAVA_SOURCE.test(path)),
    (file) => !isBuilt(file),
    (file) => /^(bot|main|__main__)$/.test(stemOf(file)),
    (file, left) => !importers.get(file)?.some((other) => left.includes(other)),
    ({ path }) => !/\.jar$/i.test(path),
    ({ folders }, left) => folders.length === left[0].folders.length,
    (file) => /bot/.test(stemOf(file)),
  ];
  const mains = signs.reduce((left, sign) => {
    const fewer = left.filter((file) => sign(file, left));
    return fewer.length > 0 ? fewer : left;
  }, programs);
  if (mains.length > 1) throw new CannotRun(`Its folder has several programs: ${namesOf(mains)}. ${ADVICE}`);
  return mains[0];
}

/** The folders above a file's own, up to the project's, the nearest first. */
export const foldersAbove = ({ path, folders }: ProjectFile): string[] =>
  folders.map((_, up) => join(dirname(path), '../'.repeat(up), '..'));

/** Where most of the files that the code names are found, such as `data/weights.json`. Else the program's own folder. */
export function workingFolder(main: ProjectFile, files: readonly ProjectFile[]): string {
  const folders = [dirname(main.path), ...foldersAbove(main)];
  if (folders.length === 1) return folders[0];
  const quoted = files
    .filter((file) => file === main || !isAside(file))
    .flatMap(({ text }) =>
      Array.from(text.matchAll(/["']([\p{L}\p{N}_./ -]{0,200}[\p{L}\p{N}])["']/gu), ([, name]) => name),
    );
  const names = [...new Set(quoted)].filter((name) => !isSourceName(name) && !C_HEADER.test(name));
  const found = folders.map((folder) => names.filter((name) => existsSync(join(folder, name))).length);
  return folders[found.indexOf(Math.max(...found))];
}

/** With forward slashes on every system. */
export const pathWithin = (folder: string, path: string): string =>
  relative(folder, path).replaceAll(sep, '/');
