// Bots play in a copy of the teacher's folder, so that what they write is not left in it.
import { constants, existsSync } from 'node:fs';
import { copyFile, lstat, mkdir, readdir, realpath, symlink } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isVirtualEnvironment, USUAL_REPORTS_FOLDER } from '@parlor/arena/outside';
import { isShortage, MEGABYTE, systemFailure, temporaryFolder } from '@parlor/platform';

const LARGEST_COPY = 100 * MEGABYTE;
const MOST_NEIGHBOURS = 1000;
const NOT_COPIED = ['node_modules', '.git', USUAL_REPORTS_FOLDER];

/** Where the system allows no link, the bot that needs the file says so. */
const link = (from: string, to: string): Promise<void> =>
  symlink(from, to, 'junction').catch(() => undefined);

/** What is large, unreadable or no plain file is linked instead. */
async function copy(from: string, to: string): Promise<void> {
  try {
    const found = await lstat(from);
    if (found.isFile() && found.size <= LARGEST_COPY)
      return await copyFile(from, to, constants.COPYFILE_FICLONE);
    const holdsCopy = to.startsWith(join(from, '/'));
    if (
      !found.isDirectory() ||
      NOT_COPIED.includes(basename(from)) ||
      isVirtualEnvironment(from) ||
      holdsCopy
    )
      return await link(from, to);
    const names = await readdir(from);
    await mkdir(to);
    for (const name of names) await copy(join(from, name), join(to, name));
  } catch (error) {
    if (isShortage(error)) throw systemFailure(error, `copy the class to ${dirname(to)}`);
    await link(from, to);
  }
}

function nearest(name: string, folder: string): string | undefined {
  if (existsSync(join(folder, name))) return join(folder, name);
  return dirname(folder) === folder ? undefined : nearest(name, dirname(folder));
}

/** Copies these names of a folder. Its neighbours, such as `../data`, and Node's packages above it stay within reach. */
export async function workingCopy(original: string, names: readonly string[]): Promise<string> {
  const [folder, around] = [await realpath(original), temporaryFolder()];
  const copied = join(around, basename(folder) || 'class');
  await mkdir(copied);
  for (const name of names) await copy(join(folder, name), join(copied, name));
  const neighbours = (await readdir(dirname(folder)).catch(() => [])).slice(0, MOST_NEIGHBOURS);
  const forNode = ['node_modules', 'package.json'].flatMap((name) => nearest(name, dirname(folder)) ?? []);
  for (const path of [...forNode, ...neighbours.map((name) => join(dirname(folder), name))])
    await link(path, join(around, basename(path)));
  return copied;
}
