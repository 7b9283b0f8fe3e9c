import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { accept, type MapFormat, refuse } from '@parlor/core';
import { Failure, MEGABYTE, WrongCall } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { listMaps, loadMap, loadMaps } from './index.ts';

const format: MapFormat<{ name: string; text: string }> = {
  builtIn: new Map(['meadow', 'harbour'].map((name) => [name, () => ({ name, text: 'built in' })])),
  extension: '.map',
  maxBytes: MEGABYTE,
  read: (text, name) => (text === 'bad' ? refuse('Line 1: It is bad.') : accept({ name, text })),
  nameOf: ({ name }) => name,
};

function folderOf(files: Record<string, string>) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

function workIn(folder: string) {
  const before = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
}

const failureOf = (loading: Promise<unknown>) => loading.catch((error: unknown) => error);

describe('loadMap', () => {
  test('finds built-in and user maps in any letter case, and files', async () => {
    const home = folderOf({ 'Île Verte.MAP': 'mine' });
    const mine = { name: 'Île Verte', text: 'mine' };
    expect(await loadMap(format, 'MEADOW', home)).toEqual({ name: 'meadow', text: 'built in' });
    expect(await loadMap(format, 'île verte'.normalize('NFD'), home)).toEqual(mine);
    expect(await loadMap(format, 'île verte.map', home)).toEqual(mine);
    expect(await loadMap(format, join(home, 'Île Verte.MAP'), join(home, 'none'))).toEqual(mine);
  });

  test('a built-in name is never taken over, and its namesake is reached by the extension', async () => {
    const home = folderOf({ 'meadow.map': 'mine' });
    workIn(folderOf({ meadow: 'stray' }));
    mkdirSync('harbour');
    expect((await loadMap(format, 'meadow', home)).text).toBe('built in');
    expect((await loadMap(format, 'meadow.map', home)).text).toBe('mine');
    expect((await loadMaps(format, ['harbour'], home)).maps[0].board.text).toBe('built in');
  });

  test('a file may be named without its extension', async () => {
    workIn(folderOf({ 'here.map': 'near' }));
    expect(await loadMap(format, 'here', scratchFolder())).toEqual({ name: 'here', text: 'near' });
  });

  test('an unknown name is a wrong call, with the nearest one', async () => {
    const home = folderOf({ 'tundra.map': 'mine' });
    for (const [typed, meant] of [
      ['medow', 'meadow'],
      ['tundar', 'tundra'],
    ]) {
      const error = await failureOf(loadMap(format, typed, home));
      expect(error).toBeInstanceOf(WrongCall);
      expect(String(error)).toContain(`There is no map "${typed}". Did you mean "${meant}"?`);
    }
  });

  test.each([
    ['bad.map', /bad\.map is not a valid map\. Line 1: It is bad\.$/],
    ['gone.map', /Cannot read .*gone\.map: no such file/],
    ['huge.map', /larger than the limit of 1 MB/],
    ['.', /is a folder/],
  ])('%s is a failure, not a wrong call', async (file, message) => {
    const folder = folderOf({ 'bad.map': 'bad', 'huge.map': 'x'.repeat(MEGABYTE + 1) });
    const error = await failureOf(loadMap(format, join(folder, file), folder));
    expect(error).toBeInstanceOf(Failure);
    expect(error).not.toBeInstanceOf(WrongCall);
    expect(String(error)).toMatch(message);
  });
});

describe('loadMaps', () => {
  test('takes a folder in name order, leaves out its invalid maps and keeps names apart', async () => {
    const files = { 'b-c.map': '3', 'B.map': '2', 'a.map': '1', 'c.map': 'bad', 'Meadow.map': '4' };
    const folder = folderOf({ ...files, 'notes.txt': 'bad', '._a.map': 'bad' });
    mkdirSync(join(folder, 'inner.map'));
    const { maps, warnings } = await loadMaps(format, ['meadow', folder, 'meadow'], scratchFolder());
    expect(maps.map(({ name }) => name)).toEqual(['meadow', 'a', 'B', 'b-c', 'Meadow#2', 'meadow#3']);
    expect(warnings).toEqual([`Left out ${join(folder, 'c.map')}. Line 1: It is bad.`]);
  });

  test('refuses an invalid map that is asked for by name, and a folder with no valid map', async () => {
    const folder = folderOf({ 'c.map': 'bad' });
    await expect(loadMaps(format, ['meadow', 'c'], folder)).rejects.toThrow('not a valid map');
    await expect(loadMaps(format, [folder], folder)).rejects.toThrow(/has no valid map.*It is bad/);
    await expect(loadMaps(format, [scratchFolder()], folder)).rejects.toThrow(/ends in \.map/);
  });
});

test('listMaps gives the built-in maps, then the user’s with their boards or reasons', async () => {
  const home = folderOf({ 'z.map': 'mine', 'broken.map': 'bad' });
  expect(await listMaps(format, home)).toEqual([
    { name: 'meadow', file: null, board: accept({ name: 'meadow', text: 'built in' }) },
    { name: 'harbour', file: null, board: accept({ name: 'harbour', text: 'built in' }) },
    { name: 'broken', file: join(home, 'broken.map'), board: refuse('Line 1: It is bad.') },
    { name: 'z', file: join(home, 'z.map'), board: accept({ name: 'z', text: 'mine' }) },
  ]);
  expect(await listMaps(format, join(home, 'none'))).toHaveLength(2);
});
