import { createReadStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Failure, systemFailure } from './failure.ts';

export const MEGABYTE = 1024 * 1024;

/** Stands for a file's name. */
export const STANDARD_INPUT = 0;
type Source = string | typeof STANDARD_INPUT;

const nameOf = (source: Source): string => (source === STANDARD_INPUT ? 'standard input' : source);

/** Reads no further than the limit, so a huge file or an endless pipe is refused at once. */
export async function readBytes(source: Source, maxBytes: number): Promise<Buffer> {
  // Read as a file, a pipe that is empty for the moment could fail with EAGAIN.
  const stream: AsyncIterable<Buffer> =
    source === STANDARD_INPUT ? process.stdin : createReadStream(source, { highWaterMark: MEGABYTE });
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw systemFailure(error, `read ${nameOf(source)}`);
  }
  if (size > maxBytes)
    throw new Failure(`${nameOf(source)} is larger than the limit of ${maxBytes / MEGABYTE} MB.`);
  return Buffer.concat(chunks);
}

/** With more to choose from, a name with one accent is taken for another code page. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];
/** From the start of a file. It covers the whole of any map or position, and the names in a record. */
const MOST_BYTES_EXAMINED = 5 * MEGABYTE;

/** Reads a text file that was saved as UTF-8, UTF-16 or Windows-1252. */
export async function readText(source: Source, maxBytes: number): Promise<string> {
  const bytes = await readBytes(source, maxBytes);
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: MOST_BYTES_EXAMINED });
  if (encoding === null) throw new Failure(`${nameOf(source)} is not readable as text. Save it as UTF-8.`);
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
  const { default: writeFileAtomic } = await import('write-file-atomic');
  await writeFileAtomic(file, content).catch((error: unknown) => {
    throw systemFailure(error, `write ${file}`);
  });
}
