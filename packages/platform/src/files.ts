import { createReadStream } from 'node:fs';
import {
  access,
  constants,
  type FileHandle,
  mkdir,
  open,
  realpath,
  rename,
  rm,
  stat,
} from 'node:fs/promises';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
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

/** The first bytes tell a file's kind, and may be control characters. */
const SIGNATURE_BYTES = 8;
const SPACE = 32;

/** Neither NUL nor white space, which is 9 to 13. */
const isStrayControl = (byte: number): boolean => (byte > 0 && byte < 9) || (byte > 13 && byte < SPACE);

/** By media type. */
const OTHER_KINDS: readonly (readonly [RegExp, string])[] = [
  [/zip|rar|7z|tar|xz|zstd/, 'is an archive, not text. Unpack it first.'],
  [/^image/, 'is a picture, not text.'],
  [/officedocument|opendocument|pdf/, 'is an office document. Save it as plain text.'],
  [/elf|executable|mach-binary|java/, 'is a compiled program, not text.'],
];

/** The file could be read, but holds something else than text. */
export class NotText extends Failure {}

/** Reads a text file that was saved as UTF-8, UTF-16 or Windows-1252, without the Ctrl-Z with which DOS ends it. */
export async function readText(source: Source, maxBytes: number): Promise<string> {
  const bytes = await readBytes(source, maxBytes);
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  // The detector takes one control character in a hundred for a binary file. Only NUL should count.
  const sample = bytes
    .subarray(0, MOST_BYTES_EXAMINED)
    .map((byte, at) => (isStrayControl(byte) && at >= SIGNATURE_BYTES ? SPACE : byte));
  const options = { includeEncodings: ENCODINGS, maxBytes: MOST_BYTES_EXAMINED };
  const { encoding } = chardet.detect(sample, options);
  if (encoding === null) {
    const { mimeType } = chardet.detect(bytes, options);
    const kind = OTHER_KINDS.find(([type]) => type.test(mimeType ?? ''))?.[1];
    throw new NotText(`${nameOf(source)} ${kind ?? 'is not readable as text. Save it as UTF-8.'}`);
  }
  const text = iconv.decode(bytes, encoding);
  let end = text.length;
  while (text[end - 1] === '\x1a') end--;
  return text.slice(0, end);
}

export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw systemFailure(error, `make the folder ${folder}`);
  });
}

/** A new file at `path`, which is renamed to `place` once it is whole. */
interface PartFile {
  readonly handle: FileHandle;
  readonly path: string;
  readonly place: string;
}

/** Opens a file beside the named one, and makes its folder. Fails at once if it could not take that one's place. */
export async function openPartFile(name: string): Promise<PartFile> {
  await makeFolder(dirname(name));
  try {
    const old = await stat(name).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    if (old && !old.isFile()) throw new Failure(`Cannot write ${name}: it is not a plain file.`);
    if (old) await access(name, constants.W_OK);
    const place = old ? await realpath(name) : name;
    const path = join(dirname(place), `.parlor-${crypto.randomUUID()}.part`);
    return { handle: await open(path, 'wx', old?.mode), path, place };
  } catch (error) {
    throw systemFailure(error, `write ${name}`);
  }
}

/** However many files are asked for at once, only this many are open. */
const inTurn = /* @__PURE__ */ pLimit(4);

/** Writes a file whole or not at all, and makes its folder. */
export function writeWhole(file: string, content: string | Buffer): Promise<void> {
  return inTurn(async () => {
    const { handle, path, place } = await openPartFile(file);
    try {
      await handle
        .writeFile(content)
        .then(() => handle.sync())
        .finally(() => handle.close());
      await rename(path, place);
    } catch (error) {
      await rm(path, { force: true });
      throw systemFailure(error, `write ${file}`);
    }
  });
}
