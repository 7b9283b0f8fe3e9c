// `npm run bench` runs every benchmark; `npm run bench -- NAME [ARGUMENT…]` runs one.
// A TypeScript file in place of NAME runs that program, such as one of `bench/makers`.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from './bundle.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** @param {string} file */
const nameOf = (file) => basename(file, '.ts');

const [wanted, ...args] = process.argv.slice(2);
const benchmarks = readdirSync('bench').flatMap((name) =>
  name.endsWith('.ts') ? [join('bench', name)] : [],
);
const chosen = wanted?.endsWith('.ts')
  ? [wanted]
  : benchmarks.filter((file) => nameOf(file) === (wanted ?? nameOf(file)));
if (chosen.length === 0) {
  console.error(`There is no benchmark "${wanted}". Choose from ${benchmarks.map(nameOf).join(', ')}.`);
  process.exit(2);
}

const OUTPUT = join('build', 'bench');
await bundle(OUTPUT, Object.fromEntries(chosen.map((file) => [nameOf(file), file])));
for (const name of chosen.map(nameOf)) {
  console.error(`\n# ${name}`);
  const { status } = spawnSync(process.execPath, [join(OUTPUT, `${name}.js`), ...args], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
