// `npm run bench` prints the table of speeds; `npm run bench -- NAME [ARGUMENT…]` runs the benchmark `bench/NAME.ts`.
// A TypeScript file in place of NAME runs that program, such as one of `bench/makers`.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from './bundle.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** @param {string} file */
const nameOf = (file) => basename(file, '.ts');

/** @param {string} folder */
const programsIn = (folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.ts') ? [join(folder, name)] : []));

const [wanted = 'speed', ...args] = process.argv.slice(2);
const benchmarks = programsIn('bench');
const chosen = wanted.endsWith('.ts') ? wanted : benchmarks.find((file) => nameOf(file) === wanted);
if (chosen === undefined) {
  console.error(`There is no benchmark "${wanted}". Choose from ${benchmarks.map(nameOf).join(', ')}.`);
  process.exit(2);
}

// A benchmark's own folder has the programs that it starts, and those are built beside it.
const folder = chosen.replace(/\.ts$/, '');
const programs = [chosen, ...(existsSync(folder) ? programsIn(folder) : [])];
const output = join('build', 'bench', nameOf(chosen));
await bundle(output, Object.fromEntries(programs.map((file) => [nameOf(file), file])));
const { status } = spawnSync(process.execPath, [join(output, `${nameOf(chosen)}.js`), ...args], {
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
