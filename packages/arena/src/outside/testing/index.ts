import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inlinePool } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { expect } from 'vitest';
import { lineUp, required } from '../../index.ts';
import { planRun, poolExecutor } from '../../runs/index.ts';
import { runTournament } from '../../runs/testing/index.ts';
import { GAMES } from '../../testing/index.ts';

/** For tests that are not about the limit. */
export const AMPLE_MS = 120_000;

function isAlive(pid: string) {
  try {
    process.kill(Number(pid), 0);
    // A zombie is dead: it only waits for a slow init, as in a container.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch (error) {
    if (error.code === 'ESRCH' || error.code === 'ENOENT') return false;
    throw error;
  }
}

/** The bot of `bot.mjs`, and what its processes have noted. */
export function testBot(slip = '', name = 'guest') {
  const folder = scratchFolder();
  const words = [process.execPath, fileURLToPath(new URL('bot.mjs', import.meta.url)), folder, slip];
  const files = () => readdirSync(folder).filter((file) => file.endsWith('.jsonl'));
  const pids = () => files().map((file) => file.replace('.jsonl', ''));
  return {
    name,
    words,
    folder,
    pids,
    command: words.map((word) => `"${word}"`).join(' '),
    /** The messages that each process read. */
    heard: () =>
      files().map((file) =>
        readFileSync(join(folder, file), 'utf8')
          .split('\n')
          .filter(Boolean)
          .map((line) => JSON.parse(line)),
      ),
    expectNoneLeft: () => expect.poll(() => pids().filter(isAlive), { timeout: 30_000 }).toEqual([]),
  };
}

export const runWith = (game, bots, players, options) =>
  required(
    planRun({
      game: GAMES[game],
      settings: GAMES[game].settings.defaults,
      players: lineUp(
        GAMES[game],
        players.map((player) => ({ player })),
        { outside: bots },
      ),
      gamesEach: 2,
      seed: 7,
      timeMs: AMPLE_MS,
      ...options,
    }),
  );

export function playWith(
  game,
  bots,
  players,
  { logFolder = undefined, onProgress = undefined, ...options } = {},
) {
  const outside = { bots: bots.map(({ name, words }) => ({ name, words })), logFolder };
  return runTournament(runWith(game, bots, players, options), {
    onProgress,
    executor: poolExecutor(inlinePool, {}, outside),
  });
}
