import { readdir, stat } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { folded } from '@parlor/core';
import { type Avatar, avatarTask } from '@parlor/persistence/images';
import { systemFailure } from '@parlor/platform';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import * as z from 'zod';
import { type Canvas, COLOURS, muted, strong, tinted } from '../canvas/index.ts';
import {
  bind,
  erased,
  KEYS,
  keySet,
  useLoaded,
  useNavigation,
  usePreference,
  useServices,
} from '../stage/index.ts';
import { paintFoot, paintListing, rowsOf, tailOf, unquotedPath, useCursor } from '../stored/index.ts';
import { Screen } from '../widgets/index.ts';

const PARENT = keySet('←', 'left');
const IMAGE_NAME = /\.(png|jpe?g)$/i;
const LONGEST_PATH = 1024;
const folderSchema = z.string().catch(() => process.cwd());

interface Entry {
  readonly name: string;
  readonly isFolder: boolean;
}

/** The folders and then the images in a folder. */
async function entriesIn(folder: string): Promise<Entry[]> {
  const found = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw systemFailure(error, `read the folder ${folder}`);
  });
  const entries = await Promise.all(
    found.map(async (entry) => {
      const target = entry.isSymbolicLink() ? await stat(join(folder, entry.name)).catch(() => entry) : entry;
      const isFolder = target.isDirectory();
      return isFolder || (target.isFile() && IMAGE_NAME.test(entry.name))
        ? [{ name: entry.name, isFolder }]
        : [];
    }),
  );
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return entries
    .flat()
    .sort((one, other) => +other.isFolder - +one.isFolder || compare(one.name, other.name));
}

function matching(entries: readonly Entry[], wanted: string): Entry[] {
  const shown = entries.filter(
    ({ name }) => folded(name).includes(wanted) && (wanted.startsWith('.') || !name.startsWith('.')),
  );
  return shown.sort((one, other) => +(folded(other.name) === wanted) - +(folded(one.name) === wanted));
}

/** Walks the folders for an image. What is typed narrows the list, or leads elsewhere if it is a path. */
export function ImageBrowser({ onPick }: { readonly onPick: (image: Avatar) => void }): ReactNode {
  const { back } = useNavigation();
  const { pool } = useServices();
  const [base, setBase] = usePreference('images', folderSchema);
  const [typed, setTyped] = useState('');
  const [file, setFile] = useState<string>();
  const path = unquotedPath(typed);
  const nameStart = Math.max(path.lastIndexOf('/'), path.lastIndexOf(sep)) + 1;
  const [folder, wanted] = [resolve(base, path.slice(0, nameStart)), path.slice(nameStart)];

  const listing = useLoaded(useCallback(() => entriesIn(folder), [folder]));
  const entries = matching(listing.value ?? [], folded(wanted));
  const { cursor, setCursor, keys } = useCursor(entries.length);
  const reading = useLoaded(
    useCallback(async () => (file === undefined ? undefined : pool.run(avatarTask, file)), [pool, file]),
  );
  useEffect(() => {
    if (reading.value === undefined) return;
    onPick(reading.value);
    back();
  }, [reading.value, onPick, back]);

  const retype = (text: string): void => {
    setTyped(text.slice(0, LONGEST_PATH));
    setFile(undefined);
    setCursor(0);
  };
  const enter = (other: string): void => {
    setBase(other);
    retype('');
  };
  const open = (): void => {
    const { name, isFolder } = entries.at(cursor) ?? { name: wanted, isFolder: /^\.*$/.test(wanted) };
    if (isFolder) return enter(join(folder, name));
    setFile(join(folder, name));
  };
  const paint = (body: Canvas): void => {
    const note =
      file === undefined ? 'Type to narrow the list, or type or paste a path.' : `Reading ${file}…`;
    const room = paintFoot(body, reading.problem ?? listing.problem, note);
    room.line(1, 0, [muted(tailOf(folder, room.width - 2))]);
    room.line(1, 1, [muted('› '), strong(tailOf(typed, room.width - 5)), tinted('▏', COLOURS.accent)]);
    paintListing(room.region({ y: 3 }), {
      count: entries.length,
      cursor,
      rows: rowsOf(entries, ({ name, isFolder }) => [isFolder ? tinted(name + sep, COLOURS.lane) : name]),
      empty: listing.value ? 'No folder, PNG or JPEG here.' : '',
    });
  };
  return (
    <Screen
      title="Pick an image"
      paint={paint}
      onText={(character) => retype(typed + character)}
      keys={[
        bind(KEYS.confirm, 'open', open),
        ...keys,
        bind(PARENT, 'folder above', () => enter(dirname(folder))),
        typed !== '' && bind(KEYS.erase, 'erase', () => retype(erased(typed))),
        bind(KEYS.back, 'back', back),
      ]}
    />
  );
}
