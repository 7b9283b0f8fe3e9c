import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { accept, type MapFormat, printable, refuse, type Result } from '@parlor/core';
import { Failure, NotText, readText, systemFailure } from '@parlor/platform';

type Extension = Pick<MapFormat<unknown>, 'extension'>;

export const hasExtension = ({ extension }: Extension, file: string): boolean =>
  file.toLowerCase().endsWith(extension);

/** A file's map goes by the file's name, without the extension. */
export function mapNameOf(format: Extension, file: string): string {
  const name = printable(basename(file)).normalize('NFC');
  return (hasExtension(format, name) && name.slice(0, -format.extension.length)) || name;
}

/** Undefined when there is nothing at the path, or no way to tell. Pipes and devices count as files. */
export const kindOfPath = (path: string): Promise<'file' | 'folder' | undefined> =>
  stat(path).then(
    (found) => (found.isDirectory() ? 'folder' : 'file'),
    () => undefined,
  );

/** By code unit: a seeded run must meet its maps in the same order in every locale. */
const compare = (one: string, other: string): number => Number(one > other) - Number(one < other);

/** A folder's map files in the order of their names. Hidden files, such as the `._` twins of macOS, are no maps. */
export async function mapFilesIn(format: Extension, folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw systemFailure(error, `read the folder ${printable(folder)}`);
  });
  const key = (file: string): string => mapNameOf(format, file).toLowerCase();
  return entries
    .filter((entry) => entry.isFile() || entry.isSymbolicLink())
    .map(({ name }) => name)
    .filter((name) => hasExtension(format, name) && !name.startsWith('.'))
    .sort((one, other) => compare(key(one), key(other)) || compare(one, other))
    .map((name) => join(folder, name));
}

/** The user's folder need not exist. */
export const userMapFiles = async (format: Extension, mapsFolder: string): Promise<string[]> =>
  (await kindOfPath(mapsFolder)) === undefined ? [] : mapFilesIn(format, mapsFolder);

/** The file's text, or why it cannot be read. */
export async function readMapText(
  format: Pick<MapFormat<unknown>, 'maxBytes' | 'description'>,
  file: string,
): Promise<Result<string>> {
  try {
    return accept(await readText(file, format.maxBytes));
  } catch (error) {
    if (error instanceof NotText) return refuse(`${printable(error.message)} ${format.description}`);
    if (error instanceof Failure) return refuse(printable(error.message));
    throw error;
  }
}
