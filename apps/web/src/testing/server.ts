import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { REPOSITORY, scratchFolder } from '@parlor/platform/testing';
import { onTestFinished } from 'vitest';
import { HOST } from './browser.ts';

export const PARLOR = join(REPOSITORY, 'dist/parlor.js');

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** The built `parlor serve` on loopback, until the running test ends. */
export async function serve({ home = scratchFolder(), flags = [] as string[] } = {}) {
  const port = await freePort();
  const url = `http://${HOST}:${port}`;
  const direct = `http://127.0.0.1:${port}`;
  let child: ChildProcess;

  async function start() {
    child = spawn(
      process.execPath,
      [PARLOR, 'serve', '--port', String(port), '--url', url, '--json', ...flags],
      {
        env: { ...process.env, PARLOR_HOME: home },
        stdio: ['ignore', 'pipe', 'inherit'],
      },
    );
    await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
    if (child.exitCode !== null) throw new Error('The server did not start.');
  }
  async function kill() {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  }
  /** Returns its link. */
  async function newTable(table: object): Promise<string> {
    const response = await fetch(`${direct}/api/tables`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ players: ['you', 'you'], ...table }),
    });
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.error);
    return answer.url;
  }

  await start();
  onTestFinished(kill);
  return { url, direct, home, start, kill, newTable };
}
