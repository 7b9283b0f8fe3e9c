import { basename } from 'node:path';
import {
  accept,
  didYouMean,
  folded,
  listed,
  type MapFormat,
  printable,
  quoted,
  type Result,
} from '@parlor/core';
import { Failure, WrongCall } from '@parlor/platform';
import { hasExtension, kindOfPath, mapFilesIn, mapNameOf, readMapText, userMapFiles } from './map-files.ts';

export interface NamedMap<Board> {
  readonly name: string;
  readonly board: Board;
}

export interface LoadedMaps<Board> {
  /** In the order asked for. A name that repeats comes as `name`, `name#2`. */
  readonly maps: readonly NamedMap<Board>[];
  /** One line for each file of a folder that was left out. */
  readonly warnings: readonly string[];
}

export interface ListedMap<Board> {
  readonly name: string;
  /** Null for a built-in map. */
  readonly file: string | null;
  readonly board: Result<Board>;
}

async function readBoard<Board>(format: MapFormat<Board>, file: string): Promise<Result<Board>> {
  const text = await readMapText(format, file);
  return text.ok ? format.read(text.value, mapNameOf(format, file)) : text;
}

async function loadFile<Board>(format: MapFormat<Board>, file: string): Promise<Board> {
  const text = await readMapText(format, file);
  if (!text.ok) throw new Failure(text.reason);
  const board = format.read(text.value, mapNameOf(format, file));
  if (!board.ok) throw new Failure(`${printable(file)} is not a valid map. ${board.reason}`);
  return board.value;
}

function builtInNamed<Board>({ builtIn }: MapFormat<Board>, typed: string): (() => Board) | undefined {
  return [...builtIn].find(([name]) => folded(name) === folded(typed))?.[1];
}

/**
 * A built-in name always means the built-in map, so that a command gives the same games everywhere.
 * Next comes a file, and last a map in the user's folder, with or without its extension.
 */
export async function loadMap<Board>(
  format: MapFormat<Board>,
  nameOrFile: string,
  mapsFolder: string,
): Promise<Board> {
  const builtIn = builtInNamed(format, nameOrFile);
  if (builtIn) return builtIn();
  const kind = await kindOfPath(nameOrFile);
  if (kind === 'file') return loadFile(format, nameOrFile);

  const userFiles = await userMapFiles(format, mapsFolder);
  const spellings = [nameOrFile, nameOrFile + format.extension];
  const userFile =
    userFiles.find((file) => spellings.includes(basename(file))) ??
    userFiles.find((file) => spellings.map(folded).includes(folded(basename(file))));
  if (userFile !== undefined) return loadFile(format, userFile);

  if (kind === 'folder') throw new Failure(`${printable(nameOrFile)} is a folder. Name one map in it.`);
  if ((await kindOfPath(spellings[1])) === 'file') return loadFile(format, spellings[1]);
  // Reading it gives the system's own reason why there is no such file.
  if (/[\\/]/.test(nameOrFile) || hasExtension(format, nameOrFile)) return loadFile(format, nameOrFile);

  const builtInNames = [...format.builtIn.keys()];
  const hint = didYouMean(nameOrFile, [...builtInNames, ...userFiles.map((file) => mapNameOf(format, file))]);
  const choices = listed([...builtInNames, 'a file', `a map in ${printable(mapsFolder)}`], 'or');
  throw new WrongCall(`There is no map ${quoted(nameOrFile)}.${hint} Choose ${choices}.`);
}

async function listFiles<Board>(
  format: MapFormat<Board>,
  files: readonly string[],
): Promise<ListedMap<Board>[]> {
  const maps: ListedMap<Board>[] = [];
  // One at a time, so that a large folder cannot use up the file handles.
  for (const file of files)
    maps.push({ name: mapNameOf(format, file), file, board: await readBoard(format, file) });
  return maps;
}

/** The built-in maps, then those in the user's folder, valid or not. */
export async function listMaps<Board>(
  format: MapFormat<Board>,
  mapsFolder: string,
): Promise<ListedMap<Board>[]> {
  return [
    ...[...format.builtIn].map(([name, board]) => ({ name, file: null, board: accept(board()) })),
    ...(await listFiles(format, await userMapFiles(format, mapsFolder))),
  ];
}

async function loadFolder<Board>(
  format: MapFormat<Board>,
  folder: string,
): Promise<{ boards: Board[]; warnings: string[] }> {
  const found = await listFiles(format, await mapFilesIn(format, folder));
  const boards = found.flatMap(({ board }) => (board.ok ? [board.value] : []));
  const warnings = found.flatMap(({ name, file, board }) =>
    board.ok ? [] : [`Left out ${printable(file ?? name)}. ${board.reason}`],
  );
  if (boards.length > 0) return { boards, warnings };
  const why = warnings.at(0) ?? `The name of a map file ends in ${format.extension}.`;
  throw new Failure(`The folder ${printable(folder)} has no valid map. ${why}`);
}

function nameUniquely<Board>({ nameOf }: MapFormat<Board>, boards: readonly Board[]): NamedMap<Board>[] {
  const taken = new Set<string>();
  return boards.map((board) => {
    let name = nameOf(board);
    for (let copy = 2; taken.has(folded(name)); copy++) name = `${nameOf(board)}#${copy}`;
    taken.add(folded(name));
    return { name, board };
  });
}

/** Each entry is what `loadMap` takes, or a folder of maps. */
export async function loadMaps<Board>(
  format: MapFormat<Board>,
  entries: readonly string[],
  mapsFolder: string,
): Promise<LoadedMaps<Board>> {
  const loaded: { boards: Board[]; warnings: string[] }[] = [];
  for (const entry of entries) {
    const isFolder = !builtInNamed(format, entry) && (await kindOfPath(entry)) === 'folder';
    loaded.push(
      isFolder
        ? await loadFolder(format, entry)
        : { boards: [await loadMap(format, entry, mapsFolder)], warnings: [] },
    );
  }
  return {
    maps: nameUniquely(
      format,
      loaded.flatMap(({ boards }) => boards),
    ),
    warnings: loaded.flatMap(({ warnings }) => warnings),
  };
}
