import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { Socket } from 'node:net';
import { systemFailure } from './failure.ts';

/** Windows has no process groups, and `taskkill` follows the tree instead. */
export const HAS_GROUPS = process.platform !== 'win32';

/**
 * Hears of a group when it starts and again when it is gone, and of folders, as JSON strings. When its input
 * closes, it kills the groups that are left and removes the folders.
 */
const GUARD = `
const groups = new Set(), folders = [];
require('node:readline').createInterface(process.stdin)
  .on('line', (line) => line[0] === '"' ? folders.push(JSON.parse(line)) : groups.delete(line) || groups.add(line))
  .on('close', () => {
    for (const leader of groups) try { process.kill(-leader, 'SIGKILL'); } catch {}
    for (const folder of folders) try { require('node:fs').rmSync(folder, { recursive: true, maxRetries: 5 }); } catch {}
  });`;

let guard: Writable | undefined;

function startGuard(): Writable | undefined {
  const child = spawn(process.execPath, ['--eval', GUARD], {
    detached: true,
    windowsHide: true,
    env: { ...process.env, NODE_OPTIONS: undefined },
    // Whoever reads our standard error to its end then waits for the guard's work too.
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  child.unref();
  // Without a guard, groups are still killed at every orderly end.
  child.on('error', () => undefined);
  if (child.pid === undefined) return undefined;
  if (child.stdin instanceof Socket) child.stdin.unref();
  return child.stdin.on('error', () => undefined);
}

function killGroup(leader: number): void {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch {
    // None of the group is left.
  }
}

/**
 * Returns the function that kills a child, which leads a process group, with all its descendants.
 * A thread may be terminated and this process killed with no chance to call it. So each thread has a
 * guard, a process that waits on a pipe from it.
 */
export function guardGroup(leader: number): () => void {
  if (!HAS_GROUPS) return () => void spawnSync('taskkill', ['/pid', String(leader), '/t', '/f']);
  const input = (guard ??= startGuard());
  input?.write(`${leader}\n`);
  return () => {
    killGroup(leader);
    input?.write(`${leader}\n`);
  };
}

let temporaryRoot: string | undefined;

/** A new, empty folder that only this user can read. The guard removes it, however this process ends. */
export function temporaryFolder(): string {
  try {
    if (temporaryRoot === undefined) {
      temporaryRoot = mkdtempSync(resolve(tmpdir(), 'parlor-'));
      (guard ??= startGuard())?.write(`${JSON.stringify(temporaryRoot)}\n`);
    }
    return mkdtempSync(join(temporaryRoot, 'f'));
  } catch (error) {
    throw systemFailure(error, `make a folder in ${tmpdir()}`);
  }
}
