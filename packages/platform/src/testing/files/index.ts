import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';

/** Each file is its text or bytes, or a list of that and zip.js's options for it. A name that ends in / is a folder's. */
export async function zipOf(files, options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, file] of Object.entries(files)) {
    const [content, own = {}] = Array.isArray(file) ? file : [file];
    await zip.add(
      name,
      name.endsWith('/') ? undefined : new Uint8ArrayReader(new Uint8Array(Buffer.from(content))),
      own,
    );
  }
  return Buffer.from(await zip.close());
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(name.endsWith('/') ? join(folder, name) : dirname(join(folder, name)), { recursive: true });
    if (!name.endsWith('/')) writeFileSync(join(folder, name), content);
  }
  return folder;
}
