import { readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import ts from 'typescript';
import { bundle } from './bundle.mjs';

const SOURCE = 'packages/library/src';
/** With the games' entries, all that the published types are made of. */
const DECLARED = ['index', 'coach', 'match', 'runs', 'game-types', 'results', 'types'];

/**
 * Builds the library's entries, and their type declarations, each from its own file alone.
 * @param {string} outdir
 */
export async function bundleLibrary(outdir) {
  const games = (await readdir(join(SOURCE, 'games'))).map((file) => `games/${basename(file, '.ts')}`);
  await bundle(
    outdir,
    Object.fromEntries(['index', ...games].map((name) => [basename(name), join(SOURCE, `${name}.ts`)])),
  );
  for (const name of [...DECLARED, ...games]) {
    const fileName = join(SOURCE, `${name}.ts`);
    const { outputText, diagnostics = [] } = ts.transpileDeclaration(await readFile(fileName, 'utf8'), {
      fileName,
    });
    if (diagnostics.length > 0)
      throw new Error(`${fileName}: ${ts.flattenDiagnosticMessageText(diagnostics[0].messageText, ' ')}`);
    await writeFile(
      join(outdir, `${basename(name)}.d.ts`),
      outputText.replace(/from '\.\.?\/(.*)\.ts'/g, "from './$1.js'"),
    );
  }
}
