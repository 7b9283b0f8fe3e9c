import { seedOrTime } from '@parlor/arena';
import { Failure, userFolders } from '@parlor/platform';
import type * as Tui from '@parlor/tui';
import { withThreads } from './threads.ts';

/** Loads the screens, which no headless command pays for, and shows one. */
export async function withScreens(
  show: (tui: typeof Tui, services: Tui.Services) => Promise<void>,
): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new Failure(
      'The screens need a terminal. Without one, use tournament, simulate, map or replay --json; see parlor --help.',
    );
  }
  // Ink draws nothing until it exits when these are set, even on a terminal.
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;
  const tui = await import('@parlor/tui');
  await withThreads(undefined, (pool) => show(tui, { pool, folders: userFolders(), newSeed: seedOrTime }));
}

export const openHome = (): Promise<void> => withScreens((tui, services) => tui.showHome(services));
