import { basename } from 'node:path';
import { didYouMean, folded, listed, type MapFormat, printable, quoted } from '@parlor/core';
import { WrongCall } from '@parlor/platform';
import { hasExtension, kindOfPath, mapNameOf, userMapFiles } from './map-files.ts';

/** What a user meant by a map's name or path. */
type MapSource<Board> =
  | { readonly kind: 'built-in'; readonly board: Board }
  | { readonly kind: 'file' | 'folder'; readonly path: string };

/**
 * A built-in name always means the built-in map, so that a command gives the same games everywhere.
 * Next come a file, a map in the user's folder and a folder. A file's extension may be left off.
 */
export async function findMap<Board>(
  format: MapFormat<Board>,
  typed: string,
  mapsFolder: string,
): Promise<MapSource<Board>> {
  const builtIn = [...format.builtIn].find(([name]) => folded(name) === folded(typed));
  if (builtIn) return { kind: 'built-in', board: builtIn[1]() };

  const spellings = [typed, typed + format.extension];
  for (const path of spellings) if ((await kindOfPath(path)) === 'file') return { kind: 'file', path };
  const userFiles = await userMapFiles(format, mapsFolder);
  const userFile =
    userFiles.find((file) => spellings.includes(basename(file))) ??
    userFiles.find((file) => spellings.map(folded).includes(folded(basename(file))));
  if (userFile !== undefined) return { kind: 'file', path: userFile };
  if ((await kindOfPath(typed)) === 'folder') return { kind: 'folder', path: typed };
  // Reading it will give the system's own reason why there is no such file.
  if (/[\\/]/.test(typed) || hasExtension(format, typed)) return { kind: 'file', path: typed };

  const builtInNames = [...format.builtIn.keys()];
  const hint = didYouMean(typed, [...builtInNames, ...userFiles.map((file) => mapNameOf(format, file))]);
  const choices = listed([...builtInNames, 'a file', `a map in ${printable(mapsFolder)}`], 'or');
  throw new WrongCall(`There is no map ${quoted(typed)}.${hint} Choose ${choices}.`);
}
