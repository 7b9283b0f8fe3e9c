import { accept, type MapFormat, printable, type Result } from '@parlor/core';
import { Failure } from '@parlor/platform';
import { distinctNames } from '../lineup.ts';
import { findMap } from './find.ts';
import { mapFilesIn, mapNameOf, readMapText, userMapFiles } from './map-files.ts';

export interface NamedMap<Board> {
  readonly name: string;
  readonly board: Board;
}

interface LoadedMaps<Board> {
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

/** The one map that a name or a file stands for. */
export async function loadMap<Board>(
  format: MapFormat<Board>,
  nameOrFile: string,
  mapsFolder: string,
): Promise<Board> {
  const source = await findMap(format, nameOrFile, mapsFolder);
  if (source.kind === 'folder')
    throw new Failure(`${printable(source.path)} is a folder. Name one map in it.`);
  return source.kind === 'built-in' ? source.board : loadFile(format, source.path);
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
  return distinctNames(boards.map(nameOf)).map((name, index) => ({ name, board: boards[index] }));
}

/** Each entry is what `loadMap` takes, or a folder of maps. */
export async function loadMaps<Board>(
  format: MapFormat<Board>,
  entries: readonly string[],
  mapsFolder: string,
): Promise<LoadedMaps<Board>> {
  const loaded: { boards: Board[]; warnings: string[] }[] = [];
  for (const entry of entries) {
    const source = await findMap(format, entry, mapsFolder);
    if (source.kind === 'built-in') loaded.push({ boards: [source.board], warnings: [] });
    else if (source.kind === 'file')
      loaded.push({ boards: [await loadFile(format, source.path)], warnings: [] });
    else loaded.push(await loadFolder(format, source.path));
  }
  return {
    maps: nameUniquely(
      format,
      loaded.flatMap(({ boards }) => boards),
    ),
    warnings: loaded.flatMap(({ warnings }) => warnings),
  };
}
