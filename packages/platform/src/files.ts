import { createReadStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import writeFileAtomic from 'write-file-atomic';
import { Failure, systemFailure } from './failure.ts';

export const MEGABYTE = 1024 * 1024;

/** Reads no further than the limit, so a huge file or an endless pipe is refused at once. */
export async function readBytes(file: string, maxBytes: number): Promise<Buffer> {
  const bytes = await buffer(createReadStream(file, { end: maxBytes })).catch((error: unknown) => {
    throw systemFailure(error, `read ${file}`);
  });
  if (bytes.length > maxBytes)
    throw new Failure(`${file} is larger than the limit of ${maxBytes / MEGABYTE} MB.`);
  return bytes;
}

/** Reads a text file in whatever encoding it was saved. */
export async function readText(file: string, maxBytes: number): Promise<string> {
  const bytes = await readBytes(file, maxBytes);
  const encoding = chardet.detect(bytes) ?? 'unknown';
  if (!iconv.encodingExists(encoding))
    throw new Failure(`${file} is not readable as text. Save it as UTF-8.`);
  return iconv.decode(bytes, encoding);
}

export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw systemFailure(error, `make the folder ${folder}`);
  });
}

/** Writes a file whole or not at all, and makes its folder. */
export async function writeWhole(file: string, content: string | Buffer): Promise<void> {
  await makeFolder(dirname(file));
  await writeFileAtomic(file, content).catch((error: unknown) => {
    throw systemFailure(error, `write ${file}`);
  });
}
