import { inflateSync } from 'node:zlib';
import { Failure, MEGABYTE, readBytes } from '@parlor/platform';
import { JPG } from 'image-size/types/jpg';
import { PNG as PNG_HEADER } from 'image-size/types/png';
import { decode as decodeJpeg } from 'jpeg-js';
import { PNG } from 'pngjs';
import { type Avatar, avatarFrom, type Picture } from './avatar.ts';

const MOST_BYTES = 20 * MEGABYTE;
const MOST_MEGAPIXELS = 50;
/** Enough for a JPEG of the largest size. */
const JPEG_MEMORY_MB = 1536;
const PNG_SIGNATURE_BYTES = 8;
/** Four channels of 16 bits, and the filter bytes of the narrowest image. */
const MOST_PNG_BYTES_A_PIXEL = 10;

/**
 * pngjs believes a second header, and unpacks an interlaced image without limit: this checks both first.
 * It also refuses the bytes after the last chunk, which viewers ignore.
 */
function decodePng(bytes: Buffer, pixels: number): Picture {
  const packed: Buffer[] = [];
  let at = PNG_SIGNATURE_BYTES;
  for (let type = ''; type !== 'IEND'; at += bytes.readUInt32BE(at) + 12) {
    type = bytes.toString('latin1', at + 4, at + 8);
    if (type === 'IHDR' && at > PNG_SIGNATURE_BYTES) throw new Error('A PNG has one header.');
    if (type === 'IDAT') packed.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  inflateSync(Buffer.concat(packed), { maxOutputLength: pixels * MOST_PNG_BYTES_A_PIXEL });
  return PNG.sync.read(bytes.subarray(0, at));
}

const MARKER = 0xff;
const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;

/** Within a scan: a 0xFF of the data itself, or a restart marker. */
const goesOnWithScan = (code: number): boolean => code === 0 || (code >= 0xd0 && code <= 0xd7);

/** A JPEG without the padding before its markers, on which both libraries stumble, and with its end marker. */
function unpadded(bytes: Buffer): Buffer {
  const kept = Buffer.alloc(bytes.length + 2);
  let size = bytes.copy(kept, 0, 0, 2);
  let inScan = false;
  for (let at = 2; at < bytes.length;) {
    const code = bytes[at + 1];
    if (bytes[at] !== MARKER || (inScan && goesOnWithScan(code))) {
      if (inScan) kept[size++] = bytes[at];
      at++;
    } else if (code === MARKER || code === 0) at++;
    else if (code === END_OF_IMAGE) break;
    else {
      const end = at + 2 + bytes.readUInt16BE(at + 2);
      size += bytes.copy(kept, size, at, end);
      inScan = code === START_OF_SCAN;
      at = end;
    }
  }
  kept.set([MARKER, END_OF_IMAGE], size);
  return kept.subarray(0, size + 2);
}

const FORMATS = [
  { header: PNG_HEADER, decode: decodePng },
  {
    header: JPG,
    decode: (bytes: Buffer): Picture =>
      decodeJpeg(bytes, { maxResolutionInMP: MOST_MEGAPIXELS, maxMemoryUsageInMB: JPEG_MEMORY_MB }),
  },
];

export async function loadAvatar(file: string): Promise<Avatar> {
  const saved = await readBytes(file, MOST_BYTES);
  try {
    const bytes = JPG.validate(saved) ? unpadded(saved) : saved;
    const format = FORMATS.find(({ header }) => header.validate(bytes));
    if (format === undefined) throw new Failure(`${file} is not a PNG or JPEG image.`);
    const { width, height, orientation } = format.header.calculate(bytes);
    if (width * height > MOST_MEGAPIXELS * 1e6)
      throw new Failure(`${file} has ${width}×${height} pixels. The limit is ${MOST_MEGAPIXELS} megapixels.`);
    if (width * height === 0) throw new Failure(`${file} is an empty image.`);
    return avatarFrom(format.decode(bytes, width * height), orientation);
  } catch (cause) {
    if (cause instanceof Failure) throw cause;
    throw new Failure(`${file} is a damaged image. Save it again as PNG or JPEG.`, { cause });
  }
}
