import { type FileHandle, mkdir, open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type * as Zip from '@zip.js/zip.js';
import { Failure } from './failure.ts';
import { MEGABYTE } from './files.ts';

/** Counting those that are not unpacked. */
const MOST_ZIP_ENTRIES = 200_000;

/** Room on the disk, which several archives may share. */
export class Allowance {
  private bytes = 0;
  private files = 0;

  constructor(
    private readonly mostBytes: number,
    private readonly mostFiles: number,
  ) {}

  take(files: number, bytes: number): void {
    if (this.bytes + bytes > this.mostBytes)
      throw new Failure(
        `It unpacks to more than the limit of ${(this.mostBytes / MEGABYTE).toLocaleString('en')} MB.`,
      );
    if (this.files + files > this.mostFiles)
      throw new Failure(`It has more than the limit of ${this.mostFiles.toLocaleString('en')} files.`);
    this.bytes += bytes;
    this.files += files;
  }
}

/** A file of an archive that could not be unpacked. */
export interface UnzipFailure {
  /** Its folders and its name. */
  readonly path: readonly string[];
  readonly reason: string;
}

/** The machine has run short, which is no fault of a file's. */
export const isShortage = (error: unknown): boolean =>
  error instanceof Error &&
  (('code' in error && ['ENOSPC', 'EDQUOT', 'EMFILE', 'ENFILE'].includes(String(error.code))) ||
    isShortage(error.cause));

async function entriesOf(archive: FileHandle): Promise<Zip.FileEntry[]> {
  const { Reader, ZipReader } = await import('@zip.js/zip.js');
  const reader = new (class extends Reader<undefined> {
    override async readUint8Array(position: number, length: number): Promise<Uint8Array> {
      const bytes = new Uint8Array(Math.max(0, Math.min(length, this.size - position)));
      await archive.read(bytes, 0, bytes.length, position);
      return bytes;
    }
  })(undefined);
  reader.size = (await archive.stat()).size;
  // A bad name is refused for that entry alone, further down.
  const zip = new ZipReader(reader, {
    useWebWorkers: false,
    checkCrc32: true,
    filenameValidation: 'tolerant',
  });
  const entries: Zip.Entry[] = [];
  try {
    for await (const entry of zip.getEntriesGenerator()) if (entries.push(entry) > MOST_ZIP_ENTRIES) break;
  } catch (error) {
    throw new Failure('It is damaged, or is no zip.', { cause: error });
  }
  if (entries.length > MOST_ZIP_ENTRIES)
    throw new Failure(`It has more than the limit of ${MOST_ZIP_ENTRIES.toLocaleString('en')} entries.`);
  return entries.flatMap((entry) => (entry.directory || entry.symlink ? [] : entry));
}

/** Gives the reason if it fails. The library stops at the size that the entry states. */
async function write(
  entry: Zip.FileEntry,
  folder: string,
  path: readonly string[],
): Promise<string | undefined> {
  if (path.includes('..')) return 'It has a path that leads out of its folder.';
  if (entry.encrypted) return 'It needs a password.';
  const file = join(folder, ...path);
  let output: FileHandle | undefined;
  try {
    await mkdir(dirname(file), { recursive: true });
    const handle = (output = await open(file, 'w', entry.executable ? 0o755 : 0o644));
    await entry.getData(new WritableStream<Uint8Array>({ write: (chunk) => handle.writeFile(chunk) }));
    return undefined;
  } catch (error) {
    if (isShortage(error)) throw error;
    return output
      ? 'It is damaged, or packed in an unusual way.'
      : 'It has a name that no file can have here.';
  } finally {
    await output?.close();
  }
}

/**
 * Unpacks the `wanted` files of a zip into a folder that holds no links, and makes none. Returns those that
 * failed. An archive that cannot be read, or that does not fit the allowance, is refused before anything is written.
 */
export async function unzip(
  file: string,
  folder: string,
  allowance: Allowance,
  wanted: (path: readonly string[]) => boolean,
): Promise<UnzipFailure[]> {
  const archive = await open(file);
  try {
    const files = (await entriesOf(archive))
      // Some archivers on Windows write backslashes, and macOS spells accents apart.
      .map((entry) => ({
        entry,
        path: entry.filename
          .normalize('NFC')
          .split(/[\\/]/)
          .filter((part) => part !== '' && part !== '.'),
      }))
      .filter(({ path }) => path.length > 0 && wanted(path));
    allowance.take(
      files.length,
      files.reduce((bytes, { entry }) => bytes + entry.uncompressedSize, 0),
    );
    const failed: UnzipFailure[] = [];
    for (const { entry, path } of files) {
      const reason = await write(entry, folder, path);
      if (reason !== undefined) failed.push({ path, reason });
    }
    return failed;
  } finally {
    await archive.close();
  }
}
