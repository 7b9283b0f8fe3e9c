import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchFolder, testWithProgram } from '@parlor/platform/testing';
import { expect, onTestFinished, vi } from 'vitest';
import { PARLOR } from './testing/index.ts';

const testInTerminal = testWithProgram('tmux', '-V');
const PATIENCE = { timeout: 60_000, interval: 100 };

/** The built command in a real terminal of 80×24, on a tmux server of its own. */
function start(script = 'echo before; "$@"; echo "exit $?"; exec cat', ...args) {
  const home = scratchFolder();
  const tmux = (...words) =>
    execFileSync('tmux', ['-u', '-S', join(home, 's'), ...words], { encoding: 'utf8' });
  const command = ['env', `PARLOR_HOME=${home}`, 'sh', '-c', script, 'sh', process.execPath, PARLOR, ...args];
  tmux('-f', '/dev/null', 'new-session', '-d', '-x', '80', '-y', '24', ...command);
  onTestFinished(() => void tmux('kill-server'));
  const screen = () => tmux('capture-pane', '-p');
  return {
    tmux,
    screen,
    until: (pattern) => vi.waitFor(() => expect(screen()).toMatch(pattern), PATIENCE),
    press: (...keys) => tmux('send-keys', ...keys),
    modes: () => tmux('display-message', '-p', 'alternate #{alternate_on} cursor #{cursor_flag}').trim(),
  };
}

testInTerminal('redrawn rows land where they belong, also after a resize', async () => {
  const terminal = start();
  await terminal.until(/Enter open/);
  const home = terminal.screen();
  terminal.press('Enter');
  await terminal.until(/New game/);
  terminal.tmux('resize-window', '-x', '60', '-y', '20');
  await terminal.until(/^Parlor needs 80×24/);
  terminal.tmux('resize-window', '-x', '80', '-y', '24');
  await terminal.until(/New game/);
  terminal.press('Escape');
  await vi.waitFor(() => expect(terminal.screen()).toBe(home), PATIENCE);
});

for (const [key, status] of [
  ['q', 0],
  ['C-c', 130],
]) {
  testInTerminal(`after ${key} the terminal is as it was, and the exit code is ${status}`, async () => {
    const terminal = start();
    await terminal.until(/Enter open/);
    expect(terminal.modes()).toBe('alternate 1 cursor 0');
    terminal.press(key);
    await terminal.until(new RegExp(`^before\\nexit ${status}\\n`));
    expect(terminal.modes()).toBe('alternate 0 cursor 1');
  });
}

for (const [how, stop] of [
  ['Ctrl-Z', (terminal) => terminal.press('C-z')],
  ['SIGTSTP', (_, pid) => process.kill(pid, 'SIGTSTP')],
]) {
  testInTerminal(`${how} gives the shell its terminal back, and fg brings the whole table back`, async () => {
    const shell = `PS1='shell> ' PLAY="$*" exec bash --norc -i`;
    const terminal = start(shell, 'play', 'mancala', '--players', 'you,you', '--seed', '1');
    await terminal.until(/shell>/);
    terminal.press(`sh -c 'echo pid $$; exec $PLAY'`, 'Enter');
    await terminal.until(/turn 1[^]*to move/);
    const table = terminal.screen();
    const pid = Number(/^pid (\d+)/m.exec(terminal.tmux('capture-pane', '-p', '-a'))[1]);
    // Twice, since it must listen again.
    for (let time = 0; time < 2; time++) {
      stop(terminal, pid);
      await terminal.until(/Stopped[^\n]*\nshell>\s*$/);
      expect(terminal.modes()).toBe('alternate 0 cursor 1');
      terminal.press('fg', 'Enter');
      await vi.waitFor(() => expect(terminal.screen()).toBe(table), PATIENCE);
      expect(terminal.modes()).toBe('alternate 1 cursor 0');
    }
    terminal.press('5');
    await terminal.until(/Hole 5:/);
  });
}
