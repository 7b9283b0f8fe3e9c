import { readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { build } from 'esbuild';
import { KERNEL_FILE, kernelModule } from './kernel.mjs';
import { notePackages } from './licences.mjs';

/** @type {{ version: string, dependencies: object, optionalDependencies: object }} */
const { version, dependencies, optionalDependencies } = JSON.parse(
  await readFile(new URL('../package.json', import.meta.url), 'utf8'),
);

/**
 * Ink imports React's debugger, which is not installed.
 * @type {import('esbuild').Plugin}
 */
const withoutDevtools = {
  name: 'without-devtools',
  setup(plugin) {
    plugin.onResolve({ filter: /^react-devtools-core$/ }, ({ path }) => ({ path, namespace: 'empty' }));
    plugin.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: 'export default {};' }));
  },
};

/**
 * OpenSkill loads some 150 modules of stdlib for models that Parlor does not use, which would slow every start.
 * Told that they have no side effects, esbuild leaves them out.
 * @type {import('esbuild').Plugin}
 */
const withoutUnusedMaths = {
  name: 'without-unused-maths',
  setup(plugin) {
    plugin.onResolve({ filter: /^@stdlib\// }, ({ path, importer }) => ({
      path: createRequire(importer).resolve(path),
      sideEffects: false,
    }));
  },
};

/** @type {import('esbuild').Plugin} */
const kernels = {
  name: 'kernels',
  setup(plugin) {
    plugin.onLoad({ filter: KERNEL_FILE }, async ({ path }) => ({ contents: await kernelModule(path) }));
  },
};

/**
 * `import text from './file?raw'`, as the test runner has it.
 * @type {import('esbuild').Plugin}
 */
export const rawText = {
  name: 'raw-text',
  setup(plugin) {
    plugin.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      // Relative, since the bundle names each file in a comment.
      path: relative('.', join(resolveDir, path.replace(/\?raw$/, ''))),
      namespace: 'raw',
    }));
    plugin.onLoad({ filter: /./, namespace: 'raw' }, async ({ path }) => ({
      contents: await readFile(path),
      loader: 'text',
    }));
  },
};

/**
 * Bundles programs for Node, into a folder that is emptied first.
 * @param {string} outdir
 * @param {import('esbuild').BuildOptions['entryPoints']} entryPoints
 */
export async function bundle(outdir, entryPoints) {
  await rm(outdir, { recursive: true, force: true });
  await build({
    entryPoints,
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // The root's dependencies are those that cannot be bundled.
    external: Object.keys({ ...dependencies, ...optionalDependencies }),
    define: { 'process.env.NODE_ENV': '"production"', PARLOR_VERSION: JSON.stringify(version) },
    banner: {
      // Bundled CommonJS libraries expect these.
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url), __filename = import.meta.url;",
    },
    plugins: [withoutDevtools, withoutUnusedMaths, kernels, rawText, notePackages],
    logLevel: 'warning',
  });
}
