import { spawn, spawnSync } from 'node:child_process';
import type { Writable } from 'node:stream';
import { Socket } from 'node:net';

/** Windows has no process groups, and `taskkill` follows the tree instead. */
export const HAS_GROUPS = process.platform !== 'win32';

/** Hears of a group when it starts and again when it is gone, and kills those left when its input closes. */
const GUARD = `
const groups = new Set();
require('node:readline').createInterface(process.stdin)
  .on('line', (leader) => groups.delete(leader) || groups.add(leader))
  .on('close', () => { for (const leader of groups) try { process.kill(-leader, 'SIGKILL'); } catch {} });`;

let guard: Writable | undefined;

function startGuard(): Writable | undefined {
  const child = spawn(process.execPath, ['--eval', GUARD], {
    detached: true,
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
