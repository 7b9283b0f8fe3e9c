import { setTimeout as sleep } from 'node:timers/promises';
import { SolverCache } from '@parlor/ai';
import { type GameDefinition, lineUp, required } from '@parlor/arena';
import { ALL_GAMES, GAMES } from '@parlor/arena/testing';
import { accept, parseSettings, type Result } from '@parlor/core';
import type { Database } from '@parlor/persistence';
import { scratchDatabase } from '@parlor/persistence/testing';
import { inlinePool, userFolders } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { render } from 'ink-testing-library';
import { Component } from 'react';
import { onTestFinished } from 'vitest';
import { App } from '../app.tsx';
import { plainRows } from '../canvas/index.ts';
import { Home } from '../screens/home.tsx';
import { SetupPage } from '../screens/setup.tsx';
import { type Services, Stage } from '../stage/index.ts';
import type { Plan } from '../table/local.ts';
import { sitRemotely } from '../table/remote.ts';
import { ServedPage } from '../table/served-page.tsx';
import { TablePage } from '../table/table-page.tsx';

/** What a terminal sends for each named key. */
const BYTES = {
  enter: '\r',
  // The unambiguous form, since Ink waits to see whether a lone one starts a sequence.
  escape: '\x1b[27u',
  tab: '\t',
  'shift+tab': '\x1b[Z',
  backspace: '\x7f',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  pageup: '\x1b[5~',
  pagedown: '\x1b[6~',
};
const PATIENCE_MS = 60_000;

/** Ink would only print what a screen throws. */
class Catcher extends Component {
  state = { crashed: false };
  static getDerivedStateFromError = () => ({ crashed: true });
  componentDidCatch = (error) => this.props.onCrash(error);
  render = () => (this.state.crashed ? null : this.props.children);
}

interface AppOptions {
  readonly width?: number;
  readonly height?: number;
  /** 1 is `NO_COLOR`. */
  readonly depth?: number;
  readonly seed?: number;
  /** `PARLOR_HOME`; by default an empty folder. */
  readonly home?: string;
  /** By default the one in `home`. */
  readonly database?: Result<Database>;
  readonly services?: Partial<Services>;
  readonly preferences?: Record<string, unknown>;
}

/** Starts the real app on a page, with bots at the instant pace, and drives it by keys. */
export async function openApp(firstPage = <Home />, options: AppOptions = {}) {
  const { width = 80, height = 24, depth = 1, home = scratchFolder() } = options;
  let seed = options.seed ?? 1;
  let left = false;
  const stage = new Stage({ width, height }, depth);
  const database = options.database ?? accept(await scratchDatabase(home));
  const folders = userFolders(home);
  const tables = new SolverCache({ folder: folders.cache, pool: inlinePool });
  const services = {
    games: ALL_GAMES,
    pool: inlinePool,
    botThread: inlinePool,
    tables,
    folders,
    database,
    newSeed: () => seed++,
    ...options.services,
  };
  const preferences = { pace: 'instant', ...options.preferences };
  const leave = () => (left = true);
  let onCrash;
  const crash = new Promise((_, reject) => (onCrash = reject));
  const ink = render(
    <Catcher onCrash={onCrash}>
      <App {...{ stage, services, preferences, firstPage }} onLeave={leave} onInterrupt={leave} />
    </Catcher>,
  );
  onTestFinished(ink.unmount);
  await sleep(5);

  const text = () => plainRows(stage.paint()).join('\n');
  return {
    stage,
    database: database.value,
    text,
    /** The last frame that Ink itself drew. */
    inkFrame: ink.lastFrame,
    /** All that Ink has written. */
    written: () => ink.frames.join('\n'),
    hasLeft: () => left,
    close: ink.unmount,
    /** Each argument is a key's name, or text to type. */
    async press(...keys: string[]) {
      for (const key of keys) {
        ink.stdin.write(BYTES[key] ?? key);
        await Promise.race([stage.idle(), crash]);
      }
    },
    /** Waits for the screen to show something, and returns it. */
    async until(wanted: string | RegExp, look = text) {
      for (
        const began = Date.now();
        Date.now() - began < PATIENCE_MS;
        await Promise.race([sleep(2), crash])
      ) {
        const shown = look();
        if (typeof wanted === 'string' ? shown.includes(wanted) : wanted.test(shown)) return shown;
      }
      throw new Error(`The screen never showed ${wanted}:\n${text()}`);
    },
  };
}

export interface TableOptions extends AppOptions {
  /** As for `--players`, and `--set`. */
  readonly players: readonly string[];
  readonly set?: readonly string[];
  readonly board?: unknown;
  readonly maxTurns?: number;
  /** In the order of `players`. */
  readonly profiles?: Plan['profiles'];
}

/** As `parlor play` does. */
export function openTable(
  named: string | GameDefinition,
  { players, set = [], board, maxTurns, profiles, ...options }: TableOptions,
) {
  const game = typeof named === 'string' ? GAMES[named] : named;
  const plan = {
    game,
    settings: required(parseSettings(game.settings, set)),
    board,
    profiles,
    maxTurns: maxTurns ?? null,
    players: lineUp(
      game,
      players.map((player) => ({ player })),
      { people: true },
    ),
  };
  return openApp(<TablePage plan={plan} seed={options.seed ?? 1} />, options);
}

/** As `parlor join` does. */
export const openJoined = async (sit, games) => openApp(<ServedPage table={await sitRemotely(sit, games)} />);

export const openSetup = (game, options: AppOptions) => openApp(<SetupPage game={game} />, options);
