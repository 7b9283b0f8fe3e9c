// Runs TypeScript on any Node that Parlor runs on. Its types are stripped once, and not at each start.
import { realpathSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MEGABYTE, readText, temporaryFolder } from '@parlor/platform';
import { transform } from 'sucrase';
import { CannotRun } from './project.ts';
import { TYPESCRIPT } from './runners.ts';

/** Node's module hooks. A file keeps its own address, so that it finds its data and its `node_modules`. */
const HOOKS = `
export const resolve = (name, context, next) => next(imports[context.parentURL + ' ' + name] ?? name, context);
export const load = (url, context, next) =>
  url in sources ? { format: 'module', source: sources[url], shortCircuit: true } : next(url, context);
`;

/** Much TypeScript is written for CommonJS, and gets its globals. */
const START = `import { createRequire, register } from 'node:module';
import { dirname } from 'node:path';
register('./hooks.mjs', import.meta.url);
const [, main] = process.argv, require = createRequire(main);
Object.assign(globalThis, { require, module: (require.main = {}), __filename: main, __dirname: dirname(main) });
`;

const RELATIVE_IMPORT = /\b(?:from|import)[\s(]*["'](\.{1,2}\/[^"'\r\n]*)["']/g;

/** TypeScript lets an import leave out a file's ending, or give it as `.js`. */
function importedFile(folder: string, name: string): string | undefined {
  const path = resolve(folder, name);
  const found = [
    path.replace(/\.([cm]?)js$/, '.$1ts'),
    path,
    `${path}.ts`,
    `${path}.js`,
    join(path, 'index.ts'),
  ].find(
    (file) =>
      statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory() &&
      statSync(file, { throwIfNoEntry: false })?.isFile(),
  );
  return found && realpathSync(found);
}

async function withoutTypes(file: string): Promise<string> {
  const text = await readText(file, 16 * MEGABYTE);
  if (/\.json$/.test(file)) return `export default ${text}`;
  try {
    return transform(text, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    throw new CannotRun(
      `It does not compile: ${basename(file)}: ${error instanceof Error ? error.message : String(error)}`,
    );
  }
}

export async function prepareTypeScript(main: string): Promise<string[]> {
  const sources: Record<string, string> = {};
  const imports: Record<string, string> = {};
  const files = new Set([realpathSync(main)]);
  for (const file of files) {
    const { href } = pathToFileURL(file);
    sources[href] = await withoutTypes(file);
    for (const [, name] of sources[href].matchAll(RELATIVE_IMPORT)) {
      const imported = importedFile(dirname(file), name);
      if (imported === undefined) continue;
      imports[`${href} ${name}`] = pathToFileURL(imported).href;
      if (TYPESCRIPT.test(imported) || imported.endsWith('.json')) files.add(imported);
    }
  }
  const folder = temporaryFolder();
  await writeFile(
    join(folder, 'hooks.mjs'),
    `const { sources, imports } = ${JSON.stringify({ sources, imports })};${HOOKS}`,
  );
  await writeFile(join(folder, 'start.mjs'), START);
  return [process.execPath, '--import', pathToFileURL(join(folder, 'start.mjs')).href, main];
}
