import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, vi } from 'vitest';
import { PARLOR } from '../../testing/index.ts';

const ROWS = 24;

/** Opens a screen in tmux, waits until a table with that title is drawn, and closes it. */
export async function expectTable(
  args: readonly string[],
  title: RegExp,
  options: { cwd: string; env: object },
) {
  const socket = join(scratchFolder(), 's');
  const tmux = (...words: string[]) =>
    execFileSync('tmux', ['-u', '-S', socket, '-f', '/dev/null', ...words], { ...options, encoding: 'utf8' });
  const session = ['new-session', '-d', '-x', '80', '-y', String(ROWS), process.execPath, PARLOR, ...args];
  tmux('set-option', '-g', 'remain-on-exit', 'on', ';', ...session);
  const hasEnded = () => tmux('display-message', '-p', '#{pane_dead}').trim() === '1';
  const screen = () => tmux('capture-pane', '-p', '-S', '-');
  // Even a small game takes a good part of its window, as a progress bar or an error does not.
  const isTable = (rows: string[]) => title.test(rows[0]) && rows.filter(Boolean).length > ROWS / 3;
  try {
    await vi.waitUntil(() => isTable(screen().split('\n')) || hasEnded(), {
      timeout: 170_000,
      interval: 250,
    });
    expect(hasEnded(), screen()).toBe(false);
  } catch (cause) {
    throw new Error(`${args.join(' ')} drew no table:\n${screen()}`, { cause });
  } finally {
    tmux('kill-server');
  }
}
