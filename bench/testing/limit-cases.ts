import { crc32, deflateSync } from 'node:zlib';
import { Match, MAX_RECORD_BYTES, range, recordOf, recordText } from '@parlor/core';
import { MAP_LIMITS, parseMap } from '@parlor/core/risk';
import { playOn, setupFor } from '@parlor/core/testing/fuzz';
import { GAMES } from '@parlor/core/testing/games';
import { LONGEST_LINE, MEGABYTE } from '@parlor/platform';

export interface LimitCase {
  readonly name: string;
  readonly command: readonly string[];
  readonly content: () => string | Buffer;
  /** Words of the message. Without them, the command must succeed. */
  readonly refusal?: string;
}

const casesOf =
  (kind: string, ...command: string[]) =>
  (name: string, content: LimitCase['content'], refusal?: string): LimitCase => ({
    name: `${kind}: ${name}`,
    command,
    content,
    refusal,
  });

const repeated = (item: string, count: number): string => `[${`${item},`.repeat(count - 1)}${item}]`;

/** Each territory borders the next `reach` round a ring. */
function ringMap(size: number, reach: number, nameLength = 0): string {
  const places = range(size);
  const countries = places.map((place) => `${place + 1} ${`T${place}`.padEnd(nameLength, 'x')} 1`);
  const borders = places.map((place) =>
    range(reach + 1)
      .map((step) => ((place + step) % size) + 1)
      .join(' '),
  );
  return ['[continents]', 'All 1', '[countries]', ...countries, '[borders]', ...borders, ''].join('\n');
}

const largestMap = (nameLength: number): string =>
  ringMap(MAP_LIMITS.territories, MAP_LIMITS.borders / MAP_LIMITS.territories, nameLength);

function misspeltMap(): string {
  const name = (place: number): string => String(place).padEnd(60, 'é');
  const rows = range(MAP_LIMITS.territories).map((place) => `${name(place)},1,1,All,${name(-place - 1)}`);
  return ['[Continents]', 'All=1', '[Territories]', ...rows].join('\n');
}

function longRecord(steps: number): string {
  const match = new Match(GAMES.mia, setupFor(GAMES.mia, { set: ['rounds=1000000'] }));
  playOn(match, steps);
  return recordText(recordOf(match));
}

function recordOnLargestMap(): string {
  const match = new Match(GAMES.risk, setupFor(GAMES.risk, { board: parseMap(largestMap(100), 'ring').map }));
  return recordText(recordOf(match));
}

/** A black image of one bit a pixel. */
function png(width: number, height: number): Buffer {
  const word = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type: string, ...parts: Buffer[]): Buffer => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([word(body.length - type.length), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', word(width), word(height), Buffer.from([1, 0, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.alloc(height * (1 + Math.ceil(width / 8))))),
    chunk('IEND'),
  ]);
}

/** A grey image with its three channels at full resolution. Each block of a channel takes two zero bits. */
function jpeg(width: number, height: number): Buffer {
  const pair = (value: number): number[] => [value >> 8, value & 0xff];
  const segment = (marker: number, ...body: number[]): number[] => [
    0xff,
    marker,
    ...pair(body.length + 2),
    ...body,
  ];
  const oneCode = [1, ...range(16).fill(0)];
  const head = [
    ...[0xff, 0xd8],
    ...segment(0xdb, 0, ...range(64).fill(1)),
    ...segment(
      0xc0,
      8,
      ...pair(height),
      ...pair(width),
      3,
      ...[1, 2, 3].flatMap((channel) => [channel, 0x11, 0]),
    ),
    ...segment(0xc4, 0x00, ...oneCode, 0x10, ...oneCode),
    ...segment(0xda, 3, 1, 0, 2, 0, 3, 0, 0, 63, 0),
  ];
  const blocks = 3 * Math.ceil(width / 8) * Math.ceil(height / 8);
  return Buffer.concat([Buffer.from(head), Buffer.alloc(Math.ceil(blocks / 4)), Buffer.from([0xff, 0xd9])]);
}

/** Answers each question with a line of that length. */
const botWithLine = (length: number): string => `
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { type, id } = JSON.parse(line);
  if (type === 'decide') console.log(('{"id":' + id + ',"choice":0').padEnd(${length - 1}) + '}');
});`;

const POSITION = '{"announcements":["43"],"roll":"52"}';
const POSITION_BYTES = 5 * MEGABYTE;

const map = casesOf('map', 'map', 'check', 'input');
const record = casesOf('record', 'replay', 'input', '--json');
const position = casesOf('position', 'advise', 'mia', '--position', '-', '--json');
const bot = casesOf('bot', 'bot', 'check', 'mancala', `"${process.execPath}" input`, '--games', '1');
const image = casesOf('image', 'users', 'add', 'ada', '--image', 'input');

export const LIMIT_CASES: readonly LimitCase[] = [
  map('a byte too many', () => ' '.repeat(MAP_LIMITS.bytes + 1), 'limit'),
  map('a line too many', () => '[borders]\n'.repeat(MAP_LIMITS.lines + 1), 'limit'),
  map('a territory too many', () => ringMap(MAP_LIMITS.territories + 1, 1), 'limit'),
  map('a border too many', () => `${largestMap(0)}1 5000`, 'limit'),
  map('every neighbour misspelt', misspeltMap, 'Did you mean'),
  map(
    'the most lines, all bad',
    () => ringMap(2, 1) + 'no border\n'.repeat(MAP_LIMITS.lines - 10),
    'invalid',
  ),
  map('the most of everything', () => largestMap(MAP_LIMITS.nameLength).padEnd(MAP_LIMITS.bytes)),
  map('one neighbour, 5 MB of times', () => ringMap(2, 1) + '1' + ' 2'.repeat(MAP_LIMITS.bytes / 2 - 99)),
  record('a byte too many', () => ' '.repeat(MAX_RECORD_BYTES + 1), 'limit'),
  record('too many values', () => repeated('{}', 2_000_001), 'limit'),
  record('nested too deep', () => '['.repeat(65), 'limit'),
  record('too many values, in 64 MB', () => repeated('{}', 2_000_001).padStart(MAX_RECORD_BYTES), 'limit'),
  record(
    'the most values, all unlike',
    () =>
      `[${range(1_999_999)
        .map((key) => `{"k${key}":0}`)
        .join()}]`,
    'not a game',
  ),
  record('the most steps, in 64 MB', () => longRecord(999_000).padEnd(MAX_RECORD_BYTES)),
  record('the largest map', recordOnLargestMap),
  position('a byte too many', () => POSITION.padEnd(POSITION_BYTES + 1), 'limit'),
  position('a list of 5 MB', () => `{"announcements":${repeated('{}', 1_700_000)}}`, 'limit'),
  position('the most values, in one list', () => `{"announcements":${repeated('{}', 499_999)}}`, 'items'),
  position('one too many', () => repeated(POSITION, 10_001), 'limit'),
  position('the most, in 5 MB', () => repeated(POSITION, 10_000).padEnd(POSITION_BYTES)),
  bot('a line too long', () => botWithLine(LONGEST_LINE + 1), 'more than 1 MB'),
  bot('the longest lines', () => botWithLine(LONGEST_LINE)),
  image('a byte too many', () => Buffer.alloc(20 * MEGABYTE + 1), 'limit'),
  image('a row too many', () => png(10_000, 5001), 'limit'),
  image('the most pixels, as PNG', () => png(10_000, 5000)),
  image('the most pixels, as JPEG', () => jpeg(10_000, 5000)),
];
