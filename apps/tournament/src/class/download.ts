// From the folder or zip that a teacher names, to a command or a reason for each student.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { writeKit } from '@parlor/arena/kit';
import {
  type BotCommand,
  CannotRun,
  commandAt,
  commandOfUploads,
  filesIn,
  isClutter,
  isEntryName,
  isFolder,
  isWorthUnpacking,
  namesIn,
  pathWithin,
  type ProjectCommand,
  projectFile,
  withPythonPath,
  ZIP,
} from '@parlor/arena/outside';
import { accept, folded, refuse, type Result } from '@parlor/core';
import {
  Allowance,
  Failure,
  MEGABYTE,
  systemFailure,
  temporaryFolder,
  unzip,
  type UnzipFailure,
} from '@parlor/platform';
import pLimit from 'p-limit';
import { startProgress } from '../progress.ts';
import { type HandIn, handInsAmong, isDownload } from './layouts.ts';
import { workingCopy } from './working-copy.ts';

const MOST_BOTS = 1000;
const LARGEST_DOWNLOAD = 4000 * MEGABYTE;
const MOST_DOWNLOAD_FILES = 100_000;

/** What may differ between two copies of one bot. */
const PAPERWORK =
  /^(readme|license|onlinetext)|^(text|link)\.html$|\.(md|pdf|docx?|odt|pptx|png|jpe?g|zip)$/i;
/** A student may have handed in nothing else, or the teacher may have put it there. */
const REPORT = /^(?!readme|license).*\.(pdf|docx?|odt|pptx)$/i;

export interface Entry extends HandIn {
  readonly command: Result<BotCommand, CannotRun>;
  /** The file that is run, within the hand-in. */
  readonly program?: string;
  /** Equal for the same code and data, whatever the files' names and line ends. */
  readonly fingerprint?: string;
}

export interface Download {
  readonly handIns: readonly HandIn[];
  /** Documents that belong to no hand-in. */
  readonly passedOver: readonly string[];
  /** Unpacks and compiles each hand-in. */
  readonly prepare: (atOnce?: number) => Promise<Entry[]>;
}

interface Opened {
  readonly folder: string;
  /** Of a zip: the files that could not be unpacked, by their paths from `folder`. */
  readonly failed?: readonly UnzipFailure[];
}

async function unpacked(zip: string): Promise<Opened> {
  const folder = temporaryFolder();
  try {
    return {
      folder,
      failed: await unzip(
        zip,
        folder,
        new Allowance(LARGEST_DOWNLOAD, MOST_DOWNLOAD_FILES),
        isWorthUnpacking,
      ),
    };
  } catch (error) {
    throw error instanceof Failure
      ? new Failure(`Cannot unpack ${zip}. ${error.message}`)
      : systemFailure(error, `unpack ${zip}`);
  }
}

/** With those that could not be unpacked. */
const namesOf = async ({ folder, failed = [] }: Opened): Promise<string[]> =>
  [...new Set([...(await namesIn(folder)), ...failed.map(({ path }) => path[0])])].sort();

/** Looks into a folder that wraps the class. A plain folder with one subfolder is a class of one. */
async function unwrapped(opened: Opened): Promise<Opened> {
  const names = await namesOf(opened);
  const entries = names.filter(isEntryName);
  if (entries.length !== 1 || isDownload(names)) return opened;
  const path = join(opened.folder, entries[0]);
  const failed = opened.failed?.flatMap(({ path: [first, ...rest], reason }) =>
    first === entries[0] && rest.length > 0 ? { path: rest, reason } : [],
  );
  if (await isFolder(path)) {
    const inner = { folder: path, failed };
    return failed || isDownload(await namesIn(path).catch(() => [])) ? unwrapped(inner) : opened;
  }
  const inner = ZIP.test(path) && !failed ? await unpacked(path).then(unwrapped, () => undefined) : undefined;
  return inner && isDownload(await namesOf(inner)) ? inner : opened;
}

async function fingerprintOf({ project, main }: ProjectCommand, alone: boolean): Promise<string> {
  const digests = new Set<string>();
  for (const { path, text } of alone ? [await projectFile(main)] : await filesIn(project)) {
    if (PAPERWORK.test(basename(path))) continue;
    const hash = createHash('sha256');
    const parts: AsyncIterable<Buffer> | string[] =
      text === ''
        ? createReadStream(path)
        : [
            text
              .split(/[\r\n]/)
              .map((line) => line.trimEnd())
              .filter(Boolean)
              .join('\n')
              .trim(),
          ];
    for await (const part of parts) hash.update(part);
    digests.add(hash.digest('hex'));
  }
  return createHash('sha256')
    .update([...digests].sort().join())
    .digest('hex');
}

async function entryOf(handIn: HandIn, { folder, failed = [] }: Opened, kit: string): Promise<Entry> {
  const lost = failed.find(({ path }) => handIn.files.includes(path[0]));
  if (lost)
    return {
      ...handIn,
      command: refuse(new CannotRun(`It cannot be unpacked from the download. ${lost.reason}`)),
    };
  const found = await (handIn.uploads
    ? commandOfUploads(handIn.uploads)
    : commandAt(join(folder, handIn.files[0])));
  if (!found.ok) return { ...handIn, command: found };
  const { words, folder: runsIn, env, project, main } = found.value;
  return {
    ...handIn,
    command: accept(withPythonPath({ words, folder: runsIn, env }, [kit])),
    program: pathWithin(project, main),
    // A bot can play although a file beside it cannot be read.
    fingerprint: await fingerprintOf(found.value, project === folder).catch(() => undefined),
  };
}

/** Finds the hand-ins of a folder or a zip. Nothing is ever written into it. */
export async function openDownload(source: string): Promise<Download> {
  const isZip = ZIP.test(source) && !(await isFolder(source));
  if (!isZip) await namesIn(source);
  const opened = await unwrapped(isZip ? await unpacked(source) : { folder: resolve(source) });
  const names = await namesOf(opened);
  const handIns = handInsAmong(opened.folder, names);
  if (handIns.length === 0) throw new Failure(`${source} holds no bots. Put one in each file or subfolder.`);
  if (handIns.length > MOST_BOTS)
    throw new Failure(`${source} holds ${handIns.length} bots, and the limit is ${MOST_BOTS}.`);
  const uploaded = new Set(handIns.flatMap(({ files, uploads }) => (uploads ? files : [])));
  const others = names.filter((name) => !uploaded.has(name));
  const isOwned = (file: string): boolean =>
    handIns.some(({ name }) => folded(file).startsWith(folded(name)));

  async function prepare(atOnce = availableParallelism()): Promise<Entry[]> {
    const inPlace = opened.failed !== undefined || handIns.every(({ uploads }) => uploads);
    const folder = inPlace ? opened.folder : await workingCopy(opened.folder, others);
    const kit = temporaryFolder();
    await writeKit(kit);
    const progress = startProgress();
    let done = 0;
    return pLimit(atOnce)
      .map(handIns, (handIn) => {
        progress.update(done / handIns.length, 'Unpacking and compiling');
        return entryOf(handIn, { ...opened, folder }, kit).finally(() => done++);
      })
      .finally(progress.end);
  }

  return {
    handIns,
    passedOver: others.filter((name) => REPORT.test(name) && !isClutter(name) && !isOwned(name)),
    prepare,
  };
}
