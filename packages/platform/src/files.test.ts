import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { Failure } from './failure.ts';
import { MEGABYTE, readText, writeWhole } from './files.ts';
import { userFolders } from './folders.ts';
import { scratchFolder } from './testing/index.ts';
import { inColumns } from './width/index.ts';

const TEXT = '[Territories]\nKöln,1,2,Süden,München\nMünchen,3,4,Süden,Köln\n';

function fileWith(content) {
  const file = join(scratchFolder(), 'a file');
  writeFileSync(file, content);
  return file;
}

test.each([
  ['utf8', false],
  ['utf8', true],
  ['utf16le', true],
  ['utf16be', true],
  ['utf16le', false],
  ['utf16be', false],
  ['win1252', false],
])('text saved as %s (byte order mark: %s) reads the same', async (encoding, addBOM) => {
  const oneAccent = '{"name": "José", "player": "you", "rights": {"person": true, "cheat": false}}';
  const lateAccent = `${'; a comment\n'.repeat(40_000)}Côte=1`;
  for (const text of [TEXT, oneAccent, lateAccent, 'Île,1,1,King’s Land', ''])
    expect(await readText(fileWith(iconv.encode(text, encoding, { addBOM })), MEGABYTE)).toBe(text);
});

test.each(['utf8', 'win1252', 'utf16le'])(
  "in %s, control characters are text, and DOS's end is dropped",
  async (encoding) => {
    const text = `${TEXT}\x1b\x07\x1a\n`;
    for (const end of ['\x1a', '\x1a'.repeat(100)])
      expect(await readText(fileWith(iconv.encode(text + end, encoding)), MEGABYTE)).toBe(text);
  },
);

test.each([
  ['is a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['is an archive', Buffer.from('504b03041400000008000000210000000000', 'hex')],
  ['is an archive', gzipSync(Array.from({ length: 42 }, (_, line) => `${line},${TEXT}`).join(''))],
  ['is an office document', Buffer.from('%PDF-1.7\n')],
  ['is not readable as text', Buffer.alloc(99)],
])('a file that %s is refused as that', async (words, bytes) => {
  await expect(readText(fileWith(bytes), MEGABYTE)).rejects.toThrow(words);
});

test('a file at the limit is read, and one past it is refused', async () => {
  expect(await readText(fileWith('a'.repeat(MEGABYTE)), MEGABYTE)).toHaveLength(MEGABYTE);
  await expect(readText(fileWith('a'.repeat(MEGABYTE + 1)), MEGABYTE)).rejects.toThrow('the limit of 1 MB');
});

test("the system's refusals come as one plain line", async () => {
  const missing = join(scratchFolder(), 'missing');
  await expect(readText(missing, 9)).rejects.toEqual(
    new Failure(`Cannot read ${missing}: no such file or directory.`),
  );
  await expect(writeWhole(join(fileWith(''), 'below', 'x'), '')).rejects.toBeInstanceOf(Failure);
});

test('a file is written with its folder, and nothing else stays behind', async () => {
  const folder = join(scratchFolder(), 'new');
  await writeWhole(join(folder, 'x'), TEXT);
  expect([readdirSync(folder), readFileSync(join(folder, 'x'), 'utf8')]).toEqual([['x'], TEXT]);
});

test('with a home of its own, everything lies under it', () => {
  const home = scratchFolder();
  expect(userFolders(home)).toEqual({
    data: home,
    cache: join(home, 'cache'),
    games: join(home, 'games'),
    rules: join(home, 'rules'),
    maps: join(home, 'maps'),
  });
});

test('columns line up with wide characters', () => {
  expect(
    inColumns(
      [
        ['李明', '7'],
        ['a', '120'],
      ],
      ['left', 'right'],
    ),
  ).toEqual(['李明    7', 'a     120']);
});
