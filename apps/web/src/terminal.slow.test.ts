import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, onTestFinished, vi } from 'vitest';
import { PHONE, testInBrowser } from './testing/browser.ts';
import { moveOnce, sit } from './testing/play.ts';
import { PARLOR, serve } from './testing/server.ts';

const PATIENCE = { timeout: 90_000, interval: 20 };

/** Runs `parlor join` in tmux, until the running test ends. */
function joinInTerminal(link: string, name: string) {
  const home = scratchFolder();
  const tmux = (...words) =>
    execFileSync('tmux', ['-u', '-S', join(home, 's'), '-f', '/dev/null', ...words], { encoding: 'utf8' });
  const command = ['env', `PARLOR_HOME=${home}`, process.execPath, PARLOR, 'join', link, '--name', name];
  tmux('new-session', '-d', '-x', '80', '-y', '24', ...command);
  onTestFinished(() => void tmux('kill-server'));
  const screen = () => tmux('capture-pane', '-p');
  /** Asks for a hint or plays it, since those two keys serve in every game. */
  async function pressNextKey() {
    const shown = screen();
    if (shown.includes('play it')) {
      tmux('send-keys', 'Enter');
      await vi.waitFor(() => expect(screen()).not.toContain('play it'), PATIENCE);
    } else if (shown.includes('h hint')) tmux('send-keys', 'h');
  }
  return { screen, pressNextKey };
}

for (const game of ['risk', 'farkle', 'yatzy', 'mia', 'mancala']) {
  testInBrowser(`a phone and a terminal play ${game} to its end`, async (open, { skip }) => {
    skip(spawnSync('tmux', ['-V']).status !== 0, 'needs tmux');
    const { shortGame, move } = await import(`./${game}/testing/taps.ts`);
    const server = await serve();
    const link = await server.newTable({ game, ...shortGame });
    const terminal = joinInTerminal(server.direct + new URL(link).pathname, 'Tom');
    const page = await sit(open, link, 'Ada', PHONE);

    const result = page.getByRole('dialog').getByRole('heading');
    while (!(await result.isVisible())) {
      if (await page.locator('main[data-asking=true]').isVisible()) await moveOnce(page, move);
      else await Promise.all([terminal.pressNextKey(), page.waitForTimeout(50)]);
    }

    const headline = await result.innerText();
    expect(headline).toMatch(/wins|draw/);
    await vi.waitFor(
      () => expect(terminal.screen()).toMatch(/draw/.test(headline) ? /draw/i : headline),
      PATIENCE,
    );
  });
}
