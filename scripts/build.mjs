import { readFile, rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { KERNEL_FILE, kernelModule } from './kernel.mjs';

/** @type {{ version: string, dependencies: Record<string, string> }} */
const { version, dependencies } = JSON.parse(await readFile('package.json', 'utf8'));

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

/** @type {import('esbuild').Plugin} */
const kernels = {
  name: 'kernels',
  setup(plugin) {
    plugin.onLoad({ filter: KERNEL_FILE }, async ({ path }) => ({ contents: await kernelModule(path) }));
  },
};

/**
 * @param {string} outdir
 * @param {import('esbuild').BuildOptions['entryPoints']} entryPoints
 */
async function bundle(outdir, entryPoints) {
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
    external: Object.keys(dependencies),
    loader: { '.map': 'text' },
    define: { 'process.env.NODE_ENV': '"production"', PARLOR_VERSION: JSON.stringify(version) },
    banner: {
      // Bundled CommonJS libraries expect these.
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url), __filename = import.meta.url;",
    },
    plugins: [withoutDevtools, kernels],
    logLevel: 'warning',
  });
}

await bundle('dist', { parlor: 'apps/cli/src/main.ts', worker: 'apps/cli/src/worker.ts' });
await bundle('build/examples', ['examples/src/*.ts']);
