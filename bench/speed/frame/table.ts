import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { SolverCache } from '@parlor/ai';
import { lineUp, loadGame } from '@parlor/arena';
import { accept, range } from '@parlor/core';
import { openDatabase, savePreference } from '@parlor/persistence';
import { inlinePool as pool, userFolders } from '@parlor/platform';
import { showTable } from '@parlor/tui';
import { Stage } from '@parlor/tui/stage';
import { largeMap } from './map.ts';
import { FakeTerminal, type Rows } from './terminal.ts';

const [UP, DOWN, RIGHT, LEFT, TAB, ENTER, ESCAPE, BACKSPACE] = [
  '\x1b[A',
  '\x1b[B',
  '\x1b[C',
  '\x1b[D',
  '\t',
  '\r',
  '\x1b',
  '\x7f',
];
const repeated = (times: number, ...keys: string[]): string[] => range(times).flatMap(() => keys);
/** Each key changes the frame. Tab jumps across the map, and an arrow scrolls it now and then. */
const KEYS = [
  ...repeated(8, TAB, ENTER, RIGHT, LEFT, TAB, ENTER, BACKSPACE, DOWN, UP),
  ...[TAB, 'a', ENTER],
  ...repeated(8, TAB, ENTER, ESCAPE, LEFT, RIGHT),
];
/** Between the repeats of a held key: a keyboard's usual rate, and one far above the rate of frames. */
const REPEATS_MS = [30, 2];
const HOLD_MS = 2000;
const SETTLING_MS = 1000;

interface Hold {
  /** Written after the last key was due. */
  readonly frames: number;
  readonly lagMs: number;
}

export interface Played {
  /** The frame before the first key, then one a key. */
  readonly frames: readonly Rows[];
  readonly times: readonly number[];
  readonly holds: readonly Hold[];
}

/** Gives the rows that the stage last handed to Ink. */
function watchRows(): () => Rows {
  let latest: Rows = [];
  const { connect } = Stage.prototype;
  Stage.prototype.connect = function (show, commit) {
    return connect.call(this, (rows) => show((latest = rows)), commit);
  };
  return () => latest;
}

/** Keys fall due by the clock, and pile up while the program is busy, as they do in a terminal. */
async function hold(terminal: FakeTerminal, repeatMs: number): Promise<Hold> {
  const count = Math.floor(HOLD_MS / repeatMs);
  const began = performance.now();
  for (let sent = 0; sent < count; await sleep(1)) {
    const due = Math.min(count, Math.floor((performance.now() - began) / repeatMs));
    terminal.type(TAB.repeat(due - sent));
    sent = due;
  }
  const released = began + count * repeatMs;
  await sleep(SETTLING_MS);
  await terminal.until(() => performance.now() - Math.max(...terminal.frameTimes) > SETTLING_MS / 2);
  const late = terminal.frameTimes.filter((time) => time > released);
  return { frames: late.length, lagMs: Math.max(released, ...late) - released };
}

/** Opens the app as `parlor play risk` does, reinforces and picks attacks, and then holds a key down. */
export async function playTable(): Promise<Played> {
  const terminal = new FakeTerminal();
  const rows = watchRows();
  const shows = (text: string): Promise<void> =>
    terminal.until(() => stripVTControlCharacters(rows().join('')).includes(text));
  const home = mkdtempSync(join(tmpdir(), 'parlor-'));
  const folders = userFolders(home);
  const database = await openDatabase(folders.data);
  try {
    savePreference(database, 'pace', 'instant');
    savePreference(database, 'risk.offer-decorators', false);
    const players = ['you', 'benevolent', 'benevolent', 'benevolent'].map((player) => ({ player }));
    const game = await loadGame('risk');
    const plan = { settings: game.settings.defaults, board: await largeMap(), maxTurns: null };
    const tables = new SolverCache({ folder: folders.cache, pool });
    const services = {
      games: [game],
      pool,
      botThread: pool,
      tables,
      folders,
      database: accept(database),
      newSeed: () => 1,
    };
    void showTable({ ...plan, game, players: lineUp(game, players, { people: true }) }, 1, services);
    await shows('automatic');
    terminal.type('a');
    await shows('Enter +1');

    const frames = [rows()];
    const times: number[] = [];
    for (const key of KEYS) {
      times.push(await terminal.time(() => terminal.type(key)));
      frames.push(rows());
    }
    const holds: Hold[] = [];
    for (const repeatMs of REPEATS_MS) holds.push(await hold(terminal, repeatMs));
    return { frames, times, holds };
  } finally {
    database.close();
    rmSync(home, { recursive: true });
  }
}
