import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GAMES } from '@parlor/arena/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { botsInFolder } from './index.ts';

function folderOf(files) {
  const folder = join(scratchFolder(), 'klass 7 å');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

test.each([
  ["O'Brien Pat", { "O'Brien, Pat.PY": '' }],
  ['Zoë', { 'Zoe\u0308.py': '', 'Zoë.docx': '' }],
  ['a', { 'a/min bot.py': 'from hjälp import x\r\n', 'a/hjälp.py': 'x = 1', 'a/test_it.py': '' }],
  ['a', { 'a/play.js': "const x = require('./tools.js');", 'a/tools.js': '' }],
  ['a', { 'a/bot.py': '', 'a/train.py': 'import bot' }],
  ['a', { 'a/unpacked/bot.py': '', 'a/__MACOSX/x': '', 'a/notes.txt': '' }],
])('%s runs the first file of %j', async (name, files) => {
  const folder = folderOf(files);
  const { bots, leftOut } = await botsInFolder(GAMES.farkle, folder, []);
  const file = join(folder, Object.keys(files)[0]);
  expect(leftOut).toEqual([]);
  expect(bots.map((bot) => [bot.name, bot.words.at(-1), bot.folder])).toEqual([[name, file, dirname(file)]]);
});

test.each([
  ['Rename it to lisa.py', { 'lisa.py.txt': '' }],
  ['Unpack it', { 'omar.zip': '' }],
  ['several programs', { 'a/old.py': '', 'a/new.py': '' }],
  ['no program', { 'a/bot.ipynb': '' }],
])('an author is told "%s"', async (reason, files) => {
  const { bots, leftOut } = await botsInFolder(GAMES.farkle, folderOf(files), []);
  expect([bots, leftOut]).toMatchObject([[], [{ reason: expect.stringContaining(reason) }]]);
});
