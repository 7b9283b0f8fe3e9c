// Run in a project that has Parlor installed. It runs each JavaScript program of docs/library.md, and checks each
// TypeScript one under `strict`, where an `@ts-expect-error` that finds no error is one itself.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const manual = readFileSync(new URL('../docs/library.md', import.meta.url), 'utf8');
const files = [...manual.matchAll(/^```(js|ts)\n(.*?)^```/gms)].map(([, language, program], index) => {
  const file = `program-${index + 1}.m${language}`;
  writeFileSync(file, program);
  return file;
});

/** @param {string[]} args */
const node = (args) => execFileSync(process.execPath, args, { stdio: 'inherit' });

for (const file of files.filter((name) => name.endsWith('js'))) node([file]);
const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2022', types: [] };
writeFileSync(
  'tsconfig.json',
  JSON.stringify({ compilerOptions, files: files.filter((name) => name.endsWith('ts')) }),
);
node([fileURLToPath(import.meta.resolve('typescript/bin/tsc'))]);
console.log(`The ${files.length} programs of the library's manual work.`);
