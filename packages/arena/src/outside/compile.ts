// Compiles C, C++ and Java into a temporary folder.
import { mkdir, writeFile } from 'node:fs/promises';
import { basename, delimiter, dirname, join, parse } from 'node:path';
import { printable } from '@parlor/core';
import { Child, Failure, MEGABYTE, readText, temporaryFolder } from '@parlor/platform';
import {
  CannotRun,
  codeOf,
  hasMain,
  isAside,
  isBuilt,
  MAIN_FUNCTION,
  pathWithin,
  type ProjectFile,
  reachedFrom,
} from './project.ts';
import { C_HEADER, C_SOURCE, isInstalled, JAVA_SOURCE } from './runners.ts';

const COMPILING_MS = 120_000;
const LONGEST_OUTPUT = 8192;
const MOST_OUTPUT_LINES = 40;
const LONGEST_ERROR = 200;

function compilerFor(language: string, programs: readonly string[]): string {
  const compiler = programs.find(isInstalled);
  if (compiler === undefined)
    throw new CannotRun(
      `It is in ${language}, and this machine has no compiler for that. Install ${programs[0]}.`,
    );
  return compiler;
}

async function compile(words: readonly string[], folder: string): Promise<void> {
  // The first errors are the ones that matter.
  let output = '';
  const compiler = new Child(
    { words, folder },
    (text) => (output = (output + text).slice(0, LONGEST_OUTPUT)),
  );
  compiler.closeInput();
  await compiler.stop(COMPILING_MS);
  if (compiler.unstarted !== undefined) throw new Failure(`Cannot start ${compiler.unstarted}.`);
  if (compiler.ending === 'exit code 0') return;
  if (compiler.ending === 'signal SIGKILL')
    throw new CannotRun(`It does not compile within the limit of ${COMPILING_MS / 1000} s.`);
  const lines = output
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '')
    .map((line) => printable(line).replace(/^\.\//, ''));
  const error =
    lines.find((line) => /\berror\b|undefined (reference|symbol)|multiple definition/i.test(line)) ??
    lines.at(0);
  throw new CannotRun(
    `It does not compile: ${error?.slice(0, LONGEST_ERROR) ?? compiler.ending}`,
    lines.slice(0, MOST_OUTPUT_LINES).map((line) => `  ${line}`),
  );
}

const includedBy = ({ text }: ProjectFile): string[] =>
  Array.from(text.matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\r\n]+)"/gm), ([, name]) => basename(name));

/** Whether a file of C or C++ includes a header of the author's own. */
export const includesOwn = (file: ProjectFile): boolean => includedBy(file).length > 0;

/** Links `main` with every source file that has no `main` of its own, is no test and is not included by another. */
export async function compileC(
  main: ProjectFile,
  files: readonly ProjectFile[],
  project: string,
): Promise<string[]> {
  const included = new Set([main, ...files].flatMap(includedBy));
  const hasHeader = ({ path }: ProjectFile): boolean =>
    [...included].some((name) => parse(name).name === parse(path).name);
  const parts = files.filter(
    (file) =>
      C_SOURCE.test(file.path) &&
      file.path !== main.path &&
      !hasMain(file) &&
      !included.has(basename(file.path)) &&
      !isBuilt(file) &&
      (!isAside(file) || hasHeader(file)),
  );
  // A leading ./ keeps a name from being taken for an option.
  const local = (path: string): string => `./${pathWithin(project, path)}`;
  const sources = [main, ...parts].map(({ path }) => ({
    path: local(path),
    language: /\.c$/i.test(path) ? 'c' : 'c++',
  }));
  const headers = files
    .filter(({ path }) => C_HEADER.test(path))
    .flatMap(({ path, folders }) => [dirname(path), join(project, ...folders.slice(0, -1))]);
  const plain = sources.every(({ language }) => language === 'c');
  const program = join(temporaryFolder(), process.platform === 'win32' ? 'bot.exe' : 'bot');
  await compile(
    [
      ...(plain
        ? [compilerFor('C', ['gcc', 'clang', 'cc'])]
        : [compilerFor('C++', ['g++', 'clang++', 'c++']), '-std=gnu++2a']),
      ...['-O2', '-w', '-pthread', '-o', program],
      ...[...new Set(headers)].flatMap((folder) => ['-idirafter', local(folder)]),
      ...sources.flatMap(({ path, language }) => ['-x', language, path]),
      '-lm',
    ],
    project,
  );
  return [program];
}

interface JavaFile {
  readonly text: string;
  readonly packageParts: readonly string[];
  /** Its top-level types. */
  readonly types: readonly string[];
  /** What the file must be called, whatever it was: `Bot (1).java` holds `Bot`. */
  readonly name: string;
  readonly mainType: string;
  readonly words: ReadonlySet<string>;
}

const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`;
const BRACE_OR_TYPE = new RegExp(
  String.raw`[{}]|(\bpublic\s+(?:(?:final|abstract|sealed|strictfp)\s+)*@?)?\b(?:class|interface|enum|record)\s+(${NAME})`,
  'gu',
);

async function readJava({ path }: ProjectFile): Promise<JavaFile> {
  const text = await readText(path, 16 * MEGABYTE);
  const code = codeOf(text);
  const mainAt = code.search(MAIN_FUNCTION);
  const types: string[] = [];
  let [depth, name, mainType] = [0, '', ''];
  for (const { 0: found, 1: isPublic, 2: type, index } of code.matchAll(BRACE_OR_TYPE)) {
    if (!type) depth += found === '{' ? 1 : -1;
    if (!type || depth > 0) continue;
    types.push(type);
    if (isPublic) name = type;
    if (index < mainAt) mainType = type;
  }
  name ||= types.at(0) ?? 'Bot';
  const packageParts = /^\s*package\s+([\p{L}\p{N}_$.]+)/mu.exec(code)?.[1].split('.') ?? [];
  return {
    text,
    packageParts,
    types,
    name,
    mainType: mainType || name,
    words: new Set(code.match(new RegExp(NAME, 'gu'))),
  };
}

/** Compiles `main` and the files whose types it leads to, so that tests and old versions do no harm. */
export async function compileJava(main: ProjectFile, files: readonly ProjectFile[]): Promise<string[]> {
  const compiler = compilerFor('Java', ['javac']);
  const start = await readJava(main);
  const declared = new Set<string>();
  const isFirst = ({ packageParts, types }: JavaFile): boolean => {
    const names = types.map((type) => [...packageParts, type].join('.'));
    if (names.some((name) => declared.has(name))) return false;
    for (const name of names) declared.add(name);
    return true;
  };
  const known = [start];
  for (const file of files.toSorted((one, other) => Number(isAside(one)) - Number(isAside(other))))
    if (JAVA_SOURCE.test(file.path) && file.path !== main.path && file.text !== '')
      known.push(
        ...(await readJava(file).then(
          (read) => [read],
          () => [],
        )),
      );
  const distinct = known.filter(isFirst);
  const needed = reachedFrom([start], ({ words }) =>
    distinct.filter(({ types }) => types.some((type) => words.has(type))),
  );
  const folder = temporaryFolder();
  const sources = needed.map(({ packageParts, name }) => join(...packageParts, `${name}.java`));
  for (const [index, source] of sources.entries()) {
    await mkdir(dirname(join(folder, source)), { recursive: true });
    await writeFile(join(folder, source), needed[index].text);
  }
  const jars = files.filter(({ path }) => /\.jar$/i.test(path)).map(({ path }) => path);
  const resources = files.flatMap(({ path }) => /^.*[\\/]resources(?=[\\/])/.exec(path)?.[0] ?? []);
  const sourceRoot = join(dirname(main.path), '../'.repeat(start.packageParts.length));
  const classPath = [folder, ...jars];
  await compile(
    [compiler, '-encoding', 'UTF-8', '-nowarn', '-proc:none', '-cp', classPath.join(delimiter), ...sources],
    folder,
  );
  const mainClass = [...start.packageParts, start.mainType].join('.');
  return ['java', '-cp', [...new Set([...classPath, ...resources, sourceRoot])].join(delimiter), mainClass];
}
