// The bundles hold other people's code, whose licences ask that their notices come along.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[sc]e|copying|notice)|-licen[sc]e/i;

/** @type {Set<string>} */
const bundled = new Set();

/**
 * Notes the packages that a build takes code or fonts from. Every build that writes into `dist` needs it.
 * @type {import('esbuild').Plugin}
 */
export const notePackages = {
  name: 'note-packages',
  setup(plugin) {
    plugin.initialOptions.metafile = true;
    plugin.onEnd(({ metafile }) => {
      for (const { inputs } of Object.values(metafile?.outputs ?? {})) {
        for (const file of Object.keys(inputs)) {
          const folder = PACKAGE_FOLDER.exec(file.replace(/^\(disabled\):/, ''))?.[0];
          if (folder) bundled.add(folder);
        }
      }
    });
  },
};

/**
 * @param {string} folder
 * @param {RegExp} names Of the files to read, and of the folders to read whole.
 * @returns {Promise<string[]>}
 */
async function textsIn(folder, names) {
  const texts = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!names.test(entry.name)) continue;
    const path = join(folder, entry.name);
    texts.push(...(entry.isDirectory() ? await textsIn(path, /./) : [await readFile(path, 'utf8')]));
  }
  return texts;
}

/** @param {string} folder */
async function noticeOf(folder) {
  /** @type {{ name: string, version: string, license?: string, author?: string | { name: string } }} */
  const { name, version, license, author } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const texts = await textsIn(folder, NOTICE_FILE);
  if (texts.length === 0) {
    const by = author ? ` Its author is ${typeof author === 'string' ? author : author.name}.` : '';
    texts.push(`The package has no licence file.${by}`);
  }
  return [`== ${name} ${version} (${license ?? 'no licence in its package.json'}) ==`, ...texts]
    .map((text) => text.trim())
    .join('\n\n');
}

/**
 * Writes the notices of all packages noted so far.
 * @param {string} file
 */
export async function writeLicences(file) {
  const notices = new Set(await Promise.all([...bundled].map(noticeOf)));
  const heading = 'The files in this folder contain parts of the packages below.';
  await writeFile(file, `${[heading, ...[...notices].sort()].join('\n\n\n')}\n`);
}
