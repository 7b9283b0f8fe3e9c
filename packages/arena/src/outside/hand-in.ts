// Makes one project, in a temporary folder, of the files and zips that an author uploaded.
import { constants } from 'node:fs';
import { chmod, copyFile, lstat, mkdir, rm } from 'node:fs/promises';
import { basename, dirname, extname, join, parse } from 'node:path';
import { Allowance, Failure, MEGABYTE, temporaryFolder, unzip } from '@parlor/platform';
import {
  CannotRun,
  COMMAND_FILE,
  filesIn,
  isEntryName,
  isFolder,
  isVirtualEnvironment,
  mainAmong,
  namesIn,
  NoProgram,
  plainFile,
} from './project.ts';
import { isSavedAsText, isSourceName, ZIP } from './runners.ts';

const LARGEST_HAND_IN = 500 * MEGABYTE;
const MOST_HAND_IN_FILES = 20_000;
const DEEPEST_ZIP = 3;

/** Of no use on another machine. */
const LEFT_BEHIND = /^(__MACOSX|__pycache__|\.git|\.?venv|site-packages|\._.*)$/;
/** Canvas writes `bot-2.py` for a second upload, and a browser `bot (1).py` for a second download. */
const COPY_MARKS = /(?:-\d{1,2}| ?\(\d{1,2}\))+$/;

export interface Upload {
  /** Of a file or a folder. */
  readonly path: string;
  /** Without what the course's site has put in front. Empty for a folder whose files are the uploads. */
  readonly name: string;
  /** Larger for a later one, if the site tells. */
  readonly number?: number;
}

export const isWorthUnpacking = (path: readonly string[]): boolean =>
  !path.some((name) => LEFT_BEHIND.test(name));

/** What the author called it, and what his other files know it by. */
function ownName(uploaded: string): string {
  const { name, ext } = parse(uploaded.normalize('NFC'));
  const plain = name.replace(COPY_MARKS, '') || name;
  if (isSavedAsText(plain + ext)) return ownName(plain);
  return plain + (isSourceName(uploaded) ? ext.toLowerCase() : ext);
}

const copyNumber = ({ name }: Upload): number =>
  Number(/\d+(?=\)?$)/.exec(COPY_MARKS.exec(parse(name).name)?.[0] ?? '')?.[0] ?? 0);

/** Leaves links out, so that nothing can be written through one. */
async function copy(from: string, to: string): Promise<void> {
  const found = await lstat(from);
  if (LEFT_BEHIND.test(basename(to)) || found.isSymbolicLink() || isVirtualEnvironment(from)) return;
  if (found.isDirectory()) {
    await mkdir(to, { recursive: true });
    for (const name of await namesIn(from)) await copy(join(from, name), join(to, name.normalize('NFC')));
  } else if (found.isFile()) {
    await rm(to, { force: true, recursive: true });
    await copyFile(from, to, constants.COPYFILE_FICLONE);
    // A download loses the right to run a compiled program.
    await chmod(to, extname(to) === '' ? 0o755 : found.mode | 0o600);
  }
}

async function unpack(zip: string, folder: string, allowance: Allowance): Promise<void> {
  try {
    await plainFile(zip);
    const [failed] = await unzip(zip, folder, allowance, isWorthUnpacking);
    if (failed) throw new Failure(failed.reason);
  } catch (error) {
    throw error instanceof Failure ? new CannotRun(`Its zip cannot be unpacked. ${error.message}`) : error;
  }
}

/** The folder itself, or the only thing in it if that is a folder: an archive often has a folder in a folder. */
export async function unwrapped(folder: string): Promise<string> {
  const names = await namesIn(folder);
  const entries = names.filter(isEntryName);
  if (entries.length !== 1 || names.some((name) => name.toLowerCase() === COMMAND_FILE)) return folder;
  const inner = join(folder, entries[0]);
  return (await isFolder(inner)) ? unwrapped(inner) : folder;
}

/** Zips within zips are unpacked only for want of a program, since they may be a bot's own data. */
async function unpackInner(project: string, allowance: Allowance): Promise<void> {
  for (let depth = 2; ; depth++) {
    const files = await filesIn(project);
    const zips = files.filter(({ path }) => ZIP.test(path));
    if (zips.length === 0 || files.some(({ path }) => basename(path).toLowerCase() === COMMAND_FILE)) return;
    try {
      return void mainAmong(files);
    } catch (error) {
      if (!(error instanceof NoProgram)) throw error;
    }
    if (depth > DEEPEST_ZIP)
      throw new CannotRun(`Its zips are nested deeper than the limit of ${DEEPEST_ZIP}.`);
    for (const { path } of zips) {
      await unpack(path, dirname(path), allowance);
      await rm(path);
    }
  }
}

async function singleUploads(upload: Upload): Promise<Upload[]> {
  if (upload.name !== '') return [upload];
  return (await namesIn(upload.path)).map((name) => ({ path: join(upload.path, name), name }));
}

/** Gives the project's folder. Of two uploads of one file, the later counts. */
export async function assemble(uploads: readonly Upload[]): Promise<string> {
  const inOrder = (await Promise.all(uploads.map(singleUploads)))
    .flat()
    .sort((one, other) => (one.number ?? 0) - (other.number ?? 0) || copyNumber(one) - copyNumber(other));
  const latest = new Map(inOrder.map((upload) => [ownName(upload.name), upload]));
  const allowance = new Allowance(LARGEST_HAND_IN, MOST_HAND_IN_FILES);
  const home = temporaryFolder();
  const zips = [...latest].filter(([name]) => ZIP.test(name));
  const hasLooseProgram = [...latest.keys()].some(isSourceName);
  for (const [, { path }] of zips) if (!(await isFolder(path))) await unpack(path, home, allowance);
  // Beside a program, a zip holds its data or its modules, under their own folder's name.
  const beside = hasLooseProgram || zips.length === 0 ? home : await unwrapped(home);
  // A number in the name of a data file may have been meant.
  for (const { path, name } of inOrder)
    if (!ZIP.test(name) && !isSourceName(ownName(name))) await copy(path, join(beside, name));
  for (const [name, { path }] of latest)
    if (!ZIP.test(name) || hasLooseProgram) await copy(path, join(beside, name));
  await unpackInner(home, allowance);
  return home;
}
