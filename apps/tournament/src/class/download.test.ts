import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GAMES } from '@parlor/arena/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { writeFiles, zipOf } from '@parlor/platform/testing/files';
import { expect, test } from 'vitest';
import { enrol, openDownload } from './index.ts';

const folderOf = (files) => writeFiles(join(scratchFolder(), 'klass 7 å'), files);
const zipFileOf = async (files, options) =>
  join(folderOf({ 'all.zip': await zipOf(files, options) }), 'all.zip');
const classAt = async (source, anonymous) =>
  enrol(GAMES.farkle, await (await openDownload(source)).prepare(), [], anonymous);
const fileOf = ({ words }) => readFileSync(words.at(-1), 'utf8');

const PLAYS = 'for line in sys.stdin: pass';

test.each([
  ["O'Brien Pat", { "O'Brien, Pat.PY": '' }],
  ['Zoë', { 'Zoe\u0308.py': '', 'Zoë.docx': '', 'parlor.py': '', 'json.hpp': '' }],
  ['a', { 'a/min bot.py': 'from hjälp import x\r\n', 'a/hjälp.py': 'x = 1', 'a/test_it.py': '' }],
  ['a', { 'a/play.js': "const x = require('./tools.js');", 'a/tools.js': '' }],
  ['a', { 'a/bot.py': '', 'a/train.py': 'import bot' }],
  ['a', { 'a/unpacked/bot.py': '', 'a/__MACOSX/x': '', 'a/notes.txt': '' }],
  ['a', { 'a/src/player.py': PLAYS, 'a/tests/main.py': 'import player', 'a/setup.py': '', 'a/tools.py': '' }],
  ['a', { 'a/run.py': 'from src import bot', 'a/src/bot.py': PLAYS }],
  ['a', { 'a/main.py': `import bot\n${PLAYS}`, 'a/bot.py': '', 'a/parlor.py': PLAYS }],
  ['a', { 'a/run.sh': '', 'a/main.c': 'int main() {}' }],
  ['a', { 'a/bot.py': '', 'a.zip': 'unpacked by hand' }],
  ['team_1_2024_final', { 'team_1_2024_final.py': '', 'x.py': '', 'y.py': '' }],
])('%s runs a copy of the first file of %j', async (name, files) => {
  const folder = folderOf(files);
  const { bots, leftOut } = await classAt(folder);
  const file = bots[0].words.at(-1);
  expect([bots[0].name, bots[0].folder, leftOut]).toEqual([name, dirname(file), []]);
  expect([file.endsWith(Object.keys(files)[0]), file.startsWith(folder)]).toEqual([true, false]);
  expect(existsSync(join(bots[0].env.PYTHONPATH.split(':').at(-1), 'parlor.py'))).toBe(true);
});

test.each([
  ['Rename it to lisa.py', { 'lisa.py.txt': '' }],
  ['damaged, or is no zip', { 'omar.zip': '' }],
  ['pack it as a zip', { 'omar.7z': '' }],
  ['several programs: new.py and old.py', { 'a/old.py': '', 'a/new.py': '' }],
  ['notebook', { 'a/bot.ipynb': '' }],
  ['no program: it is empty', { 'A B_1_assignsubmission_file/': '' }],
  ['no program: it holds only link.html', { 'ba_17_link.html': '' }],
  ['bot.c has no main function', { 'a/bot.c': '// int main() {}' }],
  ['does not compile: ada.ts: Unexpected token (2:9)', { 'ada.ts': '\nlet x = ;' }],
])('an author is told "%s"', async (reason, files) => {
  const { bots, leftOut } = await classAt(folderOf(files));
  expect([bots, leftOut]).toMatchObject([[], [{ reason: expect.stringContaining(reason) }]]);
});

test.each([
  ['surnamefirst_LATE_104234_8812399_bot-2.py', { name: 'surnamefirst', id: '104234', late: true }],
  ['de_la_cruz_late_17_8812399_bot (1).PY', { name: 'de_la_cruz', id: '17', late: true }],
  ['team3_104234_8812399_bot.py.txt', { name: 'team3', id: '104234', late: false }],
  ['LATE_anon_x7Kq2_8812399_bot.py', { name: 'anon x7Kq2', id: 'x7Kq2', late: true }],
  ['Åsa Öberg_4413_assignsubmission_file/bot.py', { name: 'Åsa Öberg', id: '4413' }],
  ['Öberg, A\u030asa_4413_assignsubmission_file_/bot.py', { name: 'Öberg Åsa', id: '4413' }],
  ['First Last_4413_assignsubmission_file_bot.py', { name: 'First Last', id: '4413' }],
  ['Default group_assignsubmission_file/bot.py', { name: 'Default group' }],
  ['Week 3/First Last_4413_assignsubmission_file/bot.py', { name: 'First Last', id: '4413' }],
])('%s is bot.py of its student, in a folder, a zip and a folder with that zip', async (file, student) => {
  const zip = await zipFileOf({ [file]: '', '__MACOSX/._x': '', '.DS_Store': '' });
  for (const source of [folderOf({ [file]: '' }), zip, dirname(zip)])
    expect((await classAt(source)).students).toMatchObject([{ ...student, program: 'bot.py' }]);
});

test('the latest upload of a file counts, and a data file has both of its names', async () => {
  const { bots } = await classAt(
    folderOf({ 'a_1_999_bot-2.py': 'old', 'a_1_1000_bot.py': 'new', 'a_1_1001_table-1.txt': '' }),
  );
  expect(bots.map(fileOf)).toEqual(['new']);
  expect(readdirSync(bots[0].folder)).toEqual(['bot.py', 'table-1.txt', 'table.txt']);
});

test('namesakes are told apart by id, and an entry of a kind that 0.1.0 ran keeps its name', async () => {
  const namesIn = async (files) => (await classAt(folderOf(files))).students.map(({ name }) => name);
  expect(
    await namesIn({ 'Al B_1_assignsubmission_file/a.py': '', 'al b_2_assignsubmission_file/a.py': '' }),
  ).toEqual(['Al B (1)', 'al b (2)']);
  expect(await namesIn({ 'ada.cts': '', 'ada.py': '', 'random.py': '' })).toEqual([
    'ada-2',
    'ada',
    'random-2',
  ]);
});

test('the same code is pointed out, whatever its name and line ends, unless its data differ', async () => {
  const { students } = await classAt(
    folderOf({
      'a.py': 'x\ny\n',
      'b/bot.py': 'x \r\ny',
      'b/README.md': 'Mine',
      'c/bot.py': 'x\ny\n',
      'c/weights.txt': '1',
      'd.py': 'y',
    }),
  );
  expect(students.map(({ sameAs }) => sameAs)).toEqual([['b'], ['a'], [], []]);
});

test('anonymous names are the same for a folder and its zip, and are not in the order of the alphabet', async () => {
  const files = Object.fromEntries([...'abcdefghij'].map((name) => [`${name}.py`, name]));
  const keyOf = async (source) =>
    (await classAt(source, true)).students.map(({ player, name }) => [player, name]);
  const key = await keyOf(folderOf(files));
  expect(await keyOf(await zipFileOf(files))).toEqual(key);
  expect(key[0][0]).toBe('Entry 01');
  expect(key.map(([, name]) => name).join('')).not.toBe('abcdefghij');
});

test("a copy of the class reaches what lies beside the teacher's folder", async () => {
  const folder = join(
    folderOf({ 'course/class/a.js': '', 'course/data.txt': '7', 'node_modules/x.js': '' }),
    'course',
    'class',
  );
  const [bot] = (await classAt(folder)).bots;
  expect(readdirSync(join(bot.folder, '..'))).toEqual(expect.arrayContaining(['data.txt', 'node_modules']));
});

test.each([
  ['UTF-8 that is not marked so', (text) => Buffer.from(text)],
  ['the code page of DOS', (text) => Buffer.from(text.replace('å', '\x86'), 'latin1')],
])('a zip may have names in %s, and backslashes', async (_, encode) => {
  const zip = await zipFileOf(
    { 'klass\\åsa.py': '', 'klass\\bo.py': '' },
    { useUnicodeFileNames: false, encodeText: (text) => new Uint8Array(encode(text)) },
  );
  expect((await classAt(zip)).students.map(({ name }) => name)).toEqual(['bo', 'åsa']);
});

/** Changes the size that a zip of one file states, in both places. */
function stating(size, zip) {
  zip.writeUInt32LE(size, 22);
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

const nested = async (depth) =>
  zipOf(depth === 1 ? { 'bot.py': '' } : { [`${depth}.zip`]: await nested(depth - 1) });
const plainZip = (files) => zipOf(files, { dataDescriptor: false, zip64: false });

test.each([
  ['leads out of its folder', () => zipOf({ 'bot.py': '', '../../out.py': '' })],
  ['leads out of its folder', () => zipOf({ '..\\out.py': '' })],
  ['needs a password', () => zipOf({ 'bot.py': 'x' }, { password: 'secret', zipCrypto: true })],
  ['limit of 500 MB', async () => stating(2 ** 30, await plainZip({ 'bot.py': 'x'.repeat(999) }))],
  ['damaged', async () => stating(10, await plainZip({ 'bot.py': 'x'.repeat(999_999) }))],
  ['limit of 3', () => nested(4)],
  ['no file can have', () => zipOf({ 'bot.py': '', 'bot.py/x': '' })],
])('a zip that is refused with "%s" costs only its student', async (reason, make) => {
  const { students } = await classAt(
    folderOf({ 'a_1_100_bot.zip': await make(), 'b_2_101_bot.zip': await nested(3) }),
  );
  expect(students).toMatchObject([{ reason: expect.stringContaining(reason) }, { program: 'bot.py' }]);
});

test('a bad file in the download itself costs only its student', async () => {
  const zip = await zipFileOf({
    'A_1_assignsubmission_file/../../x.py': '',
    'B_2_assignsubmission_file/bot.py': '',
  });
  expect((await classAt(zip)).students).toMatchObject([
    { reason: expect.stringContaining('leads out') },
    { program: 'bot.py' },
  ]);
});

test('nothing is written through a link or a whole path', async () => {
  const outside = scratchFolder();
  const zip = await zipOf({
    out: [outside, { unixMode: 0o120777 }],
    'out/a': '',
    [join(outside, 'b')]: '',
    'bot.py': '',
  });
  const folder = folderOf({ 'a_1_100_bot.zip': zip, 'B_2_assignsubmission_file/': '' });
  symlinkSync(outside, join(folder, 'B_2_assignsubmission_file', 'out'));
  writeFileSync(join(folder, 'B_2_assignsubmission_file', 'bot.zip'), zip);
  expect((await classAt(folder)).bots).toHaveLength(2);
  expect(readdirSync(outside)).toEqual([]);
});

test('a pipe in a class is left out, and is not waited for', async () => {
  const folder = folderOf({ 'ada.py': '' });
  execFileSync('mkfifo', ['bob.py', 'cy.zip'], { cwd: folder });
  const refused = { reason: expect.stringContaining('not a plain file') };
  expect((await classAt(folder)).leftOut).toMatchObject([refused, refused]);
});

test('a download that is no zip, or is missing, is refused in a line', async () => {
  const folder = folderOf({ 'all.zip': '<html>Log in' });
  await expect(openDownload(join(folder, 'all.zip'))).rejects.toThrow(
    /^Cannot unpack .*all\.zip\. It is damaged/,
  );
  await expect(openDownload(join(folder, 'none.zip'))).rejects.toThrow(/^Cannot unpack .*: no such file/);
});
