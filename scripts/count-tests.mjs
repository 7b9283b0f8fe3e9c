// The last line of `.ci/run`: each package's vitest results, and the exit statuses given as arguments.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const workspaces = ['packages', 'apps']
  .flatMap((group) => readdirSync(group).map((name) => join(group, name)))
  .filter((folder) => existsSync(join(folder, 'package.json')));
const statuses = process.argv.slice(2);
let passed = statuses.filter((status) => status === '0').length;
let failed = statuses.length - passed;
let skipped = 0;

for (const workspace of [...workspaces, 'examples']) {
  const file = join(workspace, '.vitest', 'results.json');
  if (!existsSync(file)) {
    console.error(`${workspace} left no test results.`);
    failed++;
    continue;
  }
  /** @type {{ numPassedTests: number, numFailedTests: number, numPendingTests: number }} */
  const results = JSON.parse(readFileSync(file, 'utf8'));
  passed += results.numPassedTests;
  failed += results.numFailedTests;
  skipped += results.numPendingTests;
}

// Other people's maps are not in the repository, so a machine without them cannot run their tests.
const maySkip = !existsSync(join('..', 'shared'));
if (skipped > 0 && !maySkip) console.error(`${skipped} tests were skipped, which counts as failing here.`);
if (!maySkip) failed += skipped;
console.log(`${passed} passed, ${failed} failed${maySkip ? `, ${skipped} skipped` : ''}`);
process.exitCode = failed > 0 ? 1 : 0;
