import { createCipheriv } from 'node:crypto';
import { expect, test } from 'vitest';
import { farkle } from './farkle/index.ts';
import { Match, Purpose, range, readRecord, recordOf, replay, streamOf } from './index.ts';
import { setupFor } from './testing/index.ts';

const KEY = range(32)
  .map((byte) => (byte * 7 + 30).toString(16))
  .join('');

test("a keyed stream is OpenSSL's ChaCha20, wherever it was before", () => {
  const stream = streamOf(KEY, Purpose.turn, 5);
  for (const index of [0, 9, 0]) {
    const start = Buffer.from(Uint32Array.of(0, Purpose.turn, 5, index).buffer);
    const bytes = createCipheriv('chacha20', Buffer.from(KEY, 'hex'), start).update(Buffer.alloc(160));
    stream.at(index);
    expect(range(40).map(() => stream.next())).toEqual(range(40).map((word) => bytes.readUInt32LE(4 * word)));
  }
});

test("a key takes the seed's place for the dice and the bots' luck, and makes the record version 2", () => {
  const luckOf = (seed, key) => {
    const match = new Match(farkle, { ...setupFor(farkle, { seed }), key });
    return [match.view(0), match.luckOf(0).below(1e9)];
  };
  expect(luckOf(2, KEY)).toEqual(luckOf(1, KEY));
  expect(luckOf(1, KEY.replace(/.$/, '0'))).not.toEqual(luckOf(1, KEY));

  const plain = recordOf(new Match(farkle, setupFor(farkle, { seed: 1 })));
  const match = new Match(farkle, { ...plain, key: KEY });
  const keyed = readRecord(farkle, JSON.parse(JSON.stringify(recordOf(match)))).value;
  expect([plain.version, 'key' in plain, keyed.version]).toEqual([1, false, 2]);
  expect(replay(farkle, keyed).value.view(0)).toEqual(match.view(0));
  expect(readRecord(farkle, { ...keyed, key: 'abc' }).reason).toBe('key: Give 64 hexadecimal digits.');
});
