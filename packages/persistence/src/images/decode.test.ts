import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { BLUE, GREEN, jpegPhoto, pngPhoto, RED, WHITE } from '../testing/photos.ts';
import { avatarFrom } from './avatar.ts';
import { AVATAR_SIDE, avatarTask } from './index.ts';

function saved(bytes: Buffer | string) {
  const file = join(scratchFolder(), 'photo.png');
  writeFileSync(file, bytes);
  return file;
}

/** Top left, top right, bottom left, bottom right, without a JPEG's noise. */
async function cornersOf(bytes: Buffer) {
  const avatar = await avatarTask.run(saved(bytes));
  const last = AVATAR_SIDE - 1;
  return [0, last, last * AVATAR_SIDE, AVATAR_SIDE ** 2 - 1].map((pixel) =>
    [...avatar.subarray(pixel * 3, pixel * 3 + 3)].map((level) => (level > 127 ? 255 : 0)),
  );
}

test.each([
  [96, 64],
  [40, 300],
  [2, 2],
])('a PNG of %i×%i gives its middle square', async (width, height) => {
  expect(await cornersOf(pngPhoto(width, height))).toEqual([RED, GREEN, BLUE, WHITE]);
});

test.each([
  [1, [RED, GREEN, BLUE, WHITE]],
  [2, [GREEN, RED, WHITE, BLUE]],
  [3, [WHITE, BLUE, GREEN, RED]],
  [4, [BLUE, WHITE, RED, GREEN]],
  [5, [RED, BLUE, GREEN, WHITE]],
  [6, [BLUE, RED, WHITE, GREEN]],
  [7, [WHITE, GREEN, BLUE, RED]],
  [8, [GREEN, WHITE, RED, BLUE]],
])('a JPEG, whatever its name, is turned upright from orientation %i', async (orientation, corners) => {
  expect(await cornersOf(jpegPhoto(orientation))).toEqual(corners);
});

test('bytes after the end of an image are ignored', async () => {
  for (const photo of [pngPhoto(), jpegPhoto()])
    for (const tail of ['\n', 'IHDR'.repeat(99)])
      expect(await cornersOf(Buffer.concat([photo, Buffer.from(tail)]))).toEqual([RED, GREEN, BLUE, WHITE]);
});

test.each([
  ['a fill byte before each marker', (hex) => hex.replace(/ff (e0|e1|db|c0|c4|da|d9)/g, 'ff $&')],
  ['two fill bytes', (hex) => hex.replace(/ff (e0|e1|db|c0|c4|da|d9)/g, 'ff ff $&')],
  ['stray bytes between segments', (hex) => hex.replace(/ff (db|c0)/g, '00 2a 00 $&')],
  ['no end marker', (hex) => hex.replace(/ff d9 $/, '')],
])('a JPEG with %s is read, and turned upright', async (_, change) => {
  const hex = change(jpegPhoto(3).toString('hex').replace(/../g, '$& '));
  expect(await cornersOf(Buffer.from(hex.replaceAll(' ', ''), 'hex'))).toEqual([WHITE, BLUE, GREEN, RED]);
});

test('what is transparent becomes grey', () => {
  expect(new Set(avatarFrom({ width: 1, height: 1, data: Uint8Array.of(255, 0, 0, 0) }))).toEqual(
    new Set([160]),
  );
});

function claiming(width: number, height: number) {
  const bytes = pngPhoto();
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

test.each([
  ['text', 'Dear diary', /is not a PNG or JPEG image/],
  ['an empty file', '', /is not a PNG or JPEG image/],
  ['half a PNG', pngPhoto().subarray(0, 100), /is a damaged image/],
  ['half a JPEG', jpegPhoto().subarray(0, 700), /is a damaged image/],
  ['a PNG with more data than its size needs', claiming(2, 2), /is a damaged image/],
  ['over 50 megapixels', claiming(10_000, 5001), /10000×5001 pixels\. The limit is 50 megapixels/],
])('%s is refused', async (_, bytes, message) => {
  const error = await Promise.resolve(avatarTask.run(saved(bytes))).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Failure);
  expect(error.message).toMatch(message);
});

test('over 20 MB is refused', async () => {
  const file = saved(pngPhoto());
  truncateSync(file, 20 * 1024 * 1024 + 1);
  await expect(avatarTask.run(file)).rejects.toThrow(/larger than the limit of 20 MB/);
});
