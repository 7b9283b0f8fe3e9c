import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { rawText } from './bundle.mjs';
import { notePackages } from './licences.mjs';

const SOURCE = 'apps/web/src';

/** @satisfies {import('esbuild').BuildOptions} */
const FOR_BROWSERS = {
  bundle: true,
  minify: true,
  target: ['chrome123', 'firefox120', 'safari17.5'],
  define: { 'process.env.NODE_ENV': '"production"' },
  plugins: [rawText, notePackages],
  logLevel: 'warning',
};

/**
 * Bundles `main.js` and `main.css`, with every board and the font, for `parlor replay --html` to put in a page.
 * @param {string} outdir
 */
export async function bundleReplayFile(outdir) {
  await build({
    ...FOR_BROWSERS,
    entryPoints: [`${SOURCE}/replay-file/main.tsx`],
    outdir,
    format: 'iife',
    loader: { '.woff2': 'dataurl' },
  });
}

/**
 * Bundles the pages: `index.html`, and in `assets` files that are named by their content.
 * @param {string} outdir
 * @param {string} main
 */
export async function bundleWeb(outdir, main = `${SOURCE}/main.tsx`) {
  const assets = join(outdir, 'assets');
  const { outputFiles, metafile } = await build({
    ...FOR_BROWSERS,
    entryPoints: { main, icon: `${SOURCE}/icon.svg` },
    outdir: assets,
    publicPath: '/assets',
    entryNames: '[name]-[hash]',
    splitting: true,
    format: 'esm',
    loader: { '.woff2': 'file', '.svg': 'copy' },
    metafile: true,
    write: false,
  });
  // The entry's style sheet holds those of all its chunks, so theirs are left out.
  const files = outputFiles.filter(
    ({ path }) => !path.endsWith('.css') || basename(path).startsWith('main-'),
  );
  await mkdir(assets, { recursive: true });
  await Promise.all(files.map(({ path, contents }) => writeFile(path, contents)));

  const outputs = new Map(Object.entries(metafile.outputs).map(([path, output]) => [basename(path), output]));
  /** @param {RegExp} pattern */
  const named = (pattern) => [...outputs.keys()].filter((name) => pattern.test(name));
  // What every page needs is asked for at once. A set's loop also visits what it adds.
  const scripts = new Set(named(/^(main|app)-.*\.js$/));
  for (const script of scripts) {
    for (const { path, kind } of outputs.get(script)?.imports ?? [])
      if (kind === 'import-statement') scripts.add(basename(path));
  }
  const tags = [
    `<link rel="icon" href="/assets/${named(/^icon-/)}" />`,
    `<link rel="stylesheet" href="/assets/${named(/^main-.*\.css$/)}" />`,
    `<link rel="preload" as="font" crossorigin href="/assets/${named(/\.woff2$/)}" />`,
    `<script type="module" src="/assets/${named(/^main-.*\.js$/)}"></script>`,
    ...[...scripts]
      .filter((name) => !name.startsWith('main-'))
      .map((name) => `<link rel="modulepreload" href="/assets/${name}" />`),
  ];
  const page = await readFile(`${SOURCE}/index.html`, 'utf8');
  await writeFile(join(outdir, 'index.html'), page.replace('<!-- assets -->', tags.join('\n    ')));
}
