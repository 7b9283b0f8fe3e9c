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

/** pngjs believes a second header, and unpacks an interlaced image without limit: this checks both first. */
function decodePng(bytes: Buffer, pixels: number): Picture {
  const packed: Buffer[] = [];
  for (let at = PNG_SIGNATURE_BYTES; at + 8 <= bytes.length; at += bytes.readUInt32BE(at) + 12) {
    const type = bytes.toString('latin1', at + 4, at + 8);
    if (type === 'IHDR' && at > PNG_SIGNATURE_BYTES) throw new Error('A PNG has one header.');
    if (type === 'IDAT') packed.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  inflateSync(Buffer.concat(packed), { maxOutputLength: pixels * MOST_PNG_BYTES_A_PIXEL });
  return PNG.sync.read(bytes);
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
  const bytes = await readBytes(file, MOST_BYTES);
  try {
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
