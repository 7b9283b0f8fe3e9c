import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { GAME_NAMES, GAMES } from '@parlor/arena/testing';
import { Match, playOut, recordOf, recordText } from '@parlor/core';
import { anyBots, quickSetup } from '@parlor/core/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { PARLOR, parlorJson } from './testing/index.ts';

const padded = (text) => `\n \n${text}\n\n`.replaceAll('\n', ' \t\r\n\r\n  ');
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const ENCODERS = [
  (text) => `\ufeff${text}`,
  utf16,
  (text) => utf16(text).swap16(),
  (text) => Buffer.from(text, 'latin1'),
];

/** `other` is the same content in other letter case. It gets padding, CRLF and each of the encodings too. */
function expectAlike(args, clean, other, encoders) {
  const home = scratchFolder();
  const file = join(home, 'saved.map');
  const resultOf = (content) => {
    writeFileSync(file, content);
    return parlorJson([...args, file], { home });
  };
  const expected = resultOf(clean);
  for (const encode of encoders) expect(resultOf(encode(padded(other)))).toEqual(expected);
  return expected;
}

const oneEncoder = (index) => [ENCODERS[index % ENCODERS.length]];

test.each([
  [
    '[Continents]\nCôte=1\n[Territories]\nFjord,1,1,Côte,Dune\nDune,2,2,Côte,Fjord',
    '[CONTINENTS]\nCôte = 1\n[territories]\nFjord, 1, 1, CÔTE, dune\nDune, 2, 2, côte, FJORD',
  ],
  [
    '[continents]\nCôte 1\n[countries]\n1 Fjord 1\n2 Dune 1\n[borders]\n1 2\n2 1',
    '[Continents]\nCôte\t1\n[COUNTRIES]\n1  Fjord  1\n2  Dune  1\n[Borders]\n1\t2\n2\t1',
  ],
])('a map reads the same however it was saved (format %#)', (clean, other) => {
  expect(expectAlike(['map', 'show'], clean, other, ENCODERS).continents).toEqual([
    { name: 'Côte', value: 1 },
  ]);
});

test.each(GAME_NAMES.map((game, index) => [game, index]))('so does a record of %s', (game, index) => {
  const match = new Match(GAMES[game], quickSetup(GAMES[game]));
  playOut(match, anyBots(match));
  const clean = recordText(recordOf(match)).replace('"P1"', '"JOSÉ"');
  const other = clean.replace(/"[^"]*"/g, (text) => text.toUpperCase());
  expect(expectAlike(['replay'], clean, other, oneEncoder(index)).players).toEqual(['JOSÉ', 'P2']);
});

test.each([
  [
    'yatzy --set order=forced',
    { open: ['chance', 'yatzy'], upper: 63, dice: [1, 3, 3, 4, 4], throwsLeft: 2 },
    0,
  ],
  [
    'farkle --set target=1000 --set three-farkles=on',
    { me: 500, opponent: 0, turnTotal: 0, roll: [1, 5, 2, 3, 3, 4], farkles: 2 },
    1,
  ],
  [
    'mancala --set mode=arcade --set stones=1',
    {
      south: [1, 0, 0, 0, 0, 1],
      north: [0, 0, 0, 0, 1, 0],
      stores: [4, 5],
      toMove: 'north',
      powerUps: [[], []],
    },
    2,
  ],
  ['mia', { announcements: [{ value: '43', looked: false }], roll: 'Mäxchen', seats: 3 }, 3],
])('so does a position of %s', (game, position, index) => {
  const clean = JSON.stringify(position, undefined, 1);
  const other = clean.replace(/"([^"]*)"/g, (_, word) => `" ${word.toUpperCase()} "`);
  expect(
    expectAlike(['advise', ...game.split(' '), '--position'], clean, other, oneEncoder(index)),
  ).toHaveProperty('best');
});

test('a position is awaited on a pipe that is slow to fill', async () => {
  const args = [PARLOR, 'advise', 'mia', '--position', '-', '--json'];
  const child = spawn(process.execPath, args, { env: { ...process.env, PARLOR_HOME: scratchFolder() } });
  // More than a pipe holds, so the command is reading by the time that it is written.
  await new Promise((written) => child.stdin.write(' '.repeat(2 ** 20), written));
  await setTimeout(200);
  child.stdin.end('{"announcements":[]}');
  expect(JSON.parse(await text(child.stdout))).toHaveProperty('best');
});
