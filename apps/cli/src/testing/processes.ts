import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@parlor/platform/testing';
import { onTestFinished, vi } from 'vitest';
import { PARLOR } from './index.ts';

/** A process that is killed when the running test ends. */
export function start(program: string, args: readonly string[], options = {}) {
  const child = spawn(program, args, options);
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const)
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const kill = (signal: NodeJS.Signals = 'SIGKILL') => (child.kill(signal), ended);
  onTestFinished(async () => void (await kill()));
  /** Waits until it has written that, on either stream. */
  const says = (pattern: RegExp) =>
    new Promise<void>((resolve, reject) => {
      const look = () => pattern.test(output.stdout + output.stderr) && resolve();
      child.stdout.on('data', look);
      child.stderr.on('data', look);
      look();
      void ended.then(() => reject(new Error(`It ended without ${pattern}: ${output.stderr}`)));
    });
  return { ended, kill, says };
}

export const startParlor = (args: readonly string[], { home = scratchFolder(), cwd = home, env = {} } = {}) =>
  start(process.execPath, [PARLOR, ...args], { cwd, env: { ...process.env, PARLOR_HOME: home, ...env } });

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** On loopback. It saves nothing, so a restart loses every job. */
export async function startRedis(port: number, ...args: string[]) {
  const settings = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--dir', scratchFolder()];
  const redis = start('redis-server', [...settings, ...args]);
  await redis.says(/Ready to accept/i);
  return redis;
}

const WAITING_BOT = fileURLToPath(new URL('fixtures/waiting-bot.mjs', import.meta.url));

/** The options for the bot `mine`, which stops in that game of a batch until `letGo`. */
export const waitingBot = (stop = 0) => ['--bot', `mine="${process.execPath}" "${WAITING_BOT}" ${stop}`];

export const until = (holds: () => unknown) => vi.waitUntil(holds, { timeout: 170_000, interval: 50 });

export const untilWaiting = (folder: string, stop: number) =>
  until(() => existsSync(join(folder, `waiting-${stop}`)));

export const letGo = (folder: string) => writeFileSync(join(folder, 'go'), '');
