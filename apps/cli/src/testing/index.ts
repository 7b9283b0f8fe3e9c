import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { join } from 'node:path';
import { REPOSITORY, scratchFolder } from '@parlor/platform/testing';
import { expect } from 'vitest';

/** The built command. `npm test` builds it first; alone, run `npm run build`. */
export const PARLOR = join(REPOSITORY, 'dist', 'parlor.js');

interface RunOptions extends SpawnSyncOptions {
  /** `PARLOR_HOME`; by default an empty folder. */
  readonly home?: string;
}

export function parlor(
  args: readonly string[],
  { home = scratchFolder(), env, ...options }: RunOptions = {},
) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [PARLOR, ...args], {
    cwd: REPOSITORY,
    maxBuffer: 256 * 1024 * 1024,
    // The test's own limit cannot end a call that blocks.
    timeout: 600_000,
    killSignal: 'SIGKILL',
    ...options,
    env: { ...process.env, PARLOR_HOME: home, ...env },
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

/** Runs a command with `--json`, which must succeed. */
export function parlorJson(args: readonly string[], options?: RunOptions) {
  const { status, stdout, stderr } = parlor([...args, '--json'], options);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** Runs a command that must be refused with that exit code, no output and one line, which is returned. */
export function refusal(exitCode: number, args: readonly string[], options?: RunOptions) {
  const { status, stdout, stderr } = parlor(args, options);
  expect({ status, stdout }, stderr).toEqual({ status: exitCode, stdout: '' });
  expect(stderr).toMatch(/^parlor: .+\n$/);
  return stderr.trim();
}
