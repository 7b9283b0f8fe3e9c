import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, test, type TestContext } from 'vitest';

export const REPOSITORY = fileURLToPath(new URL('../../../../', import.meta.url));

/** Other people's maps, which are not part of the repository. */
export const SHARED_MAPS = join(REPOSITORY, '..', 'shared', 'maps');

function testIf(present: boolean, need: string) {
  return (name: string, body: (context: TestContext) => unknown) =>
    test(name, async (context) => {
      context.skip(!present, `needs ${need}`);
      await body(context);
    });
}

/** A test that is skipped, with the reason, when `../shared/maps` is absent. */
export const testWithSharedMaps = testIf(existsSync(SHARED_MAPS), '../shared/maps');

/** A test that is skipped, with the reason, when a program is not installed. */
export const testWithProgram = (program: string, probe = '--version') =>
  testIf(spawnSync(program, [probe]).status === 0, program);

/** The same for several programs, each of which knows `--version`. */
export const testWithPrograms = (...programs: string[]) =>
  testIf(
    programs.every((program) => spawnSync(program, ['--version']).status === 0),
    programs.join(', '),
  );

/** A test that is skipped, with the reason, when Python has no such module. */
export const testWithPythonModule = (name: string) =>
  testIf(spawnSync('python3', ['-c', `import ${name}`]).status === 0, `Python with ${name}`);

/** For what test files share. It is removed when the package's tests end. */
export const RUN_FOLDER = process.env.PARLOR_RUN_FOLDER;

/** An empty folder that is removed when the running test ends. Its name has a space and an accent. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'parlor tést-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
