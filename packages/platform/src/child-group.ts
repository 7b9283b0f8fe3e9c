import { spawn, spawnSync } from 'node:child_process';

/** Windows has no process groups, and `taskkill` follows the tree instead. */
export const HAS_GROUPS = process.platform !== 'win32';

function killGroup(leader: number): void {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch {
    // None of the group is left.
  }
}

/**
 * Returns the function that kills a child, which leads a process group, with all its descendants.
 * A thread may be terminated and this process killed with no chance to call it. So a small shell waits
 * on a pipe from this thread, and kills the group when the pipe closes.
 */
export function guardGroup(leader: number): () => void {
  if (!HAS_GROUPS) return () => void spawnSync('taskkill', ['/pid', String(leader), '/t', '/f']);
  const guard = spawn('/bin/sh', ['-c', 'read line; kill -s KILL -- "-$0" 2>/dev/null', String(leader)], {
    detached: true,
    // Whoever reads our standard error to its end then waits for the guard's work too.
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  guard.on('error', () => killGroup(leader));
  return () => {
    killGroup(leader);
    guard.kill('SIGKILL');
  };
}
