import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, onTestFinished, vi } from 'vitest';
import { move, shortGame } from './mancala/testing/taps.ts';
import { PHONE, testInBrowser } from './testing/browser.ts';
import { moveOnce, sit } from './testing/play.ts';
import { PARLOR, serve } from './testing/server.ts';

const PATIENCE = { timeout: 90_000, interval: 250 };

testInBrowser('a phone and a terminal play a game to its end', async (open, { skip }) => {
  skip(spawnSync('tmux', ['-V']).status !== 0, 'needs tmux');
  const server = await serve();
  const link = await server.newTable({ game: 'mancala', ...shortGame });
  const home = scratchFolder();
  const tmux = (...words) =>
    execFileSync('tmux', ['-u', '-S', join(home, 's'), ...words], { encoding: 'utf8' });
  const command = [process.execPath, PARLOR, 'join', server.direct + new URL(link).pathname, '--name', 'Tom'];
  tmux(
    '-f',
    '/dev/null',
    'new-session',
    '-d',
    '-x',
    '80',
    '-y',
    '24',
    'env',
    `PARLOR_HOME=${home}`,
    ...command,
  );
  onTestFinished(() => void tmux('kill-server'));
  const screen = () => tmux('capture-pane', '-p');
  async function moveByKeys() {
    // A chosen hole shows its preview. Until the terminal has shown the last step, it takes no choice.
    await vi.waitFor(() => {
      tmux('send-keys', 'Right');
      expect(screen()).toMatch(/\d→\d/);
    }, PATIENCE);
    tmux('send-keys', 'Enter');
    await vi.waitFor(() => expect(screen()).not.toMatch(/\d→\d/), { ...PATIENCE, interval: 50 });
  }

  const page = await sit(open, link, 'Ada', PHONE);
  const [asking, result] = [
    page.locator('main[data-asking=true]'),
    page.getByRole('dialog').getByRole('heading'),
  ];
  const next = asking.or(result).or(page.getByText('Waiting for Tom')).first();
  for (await next.waitFor(); !(await result.isVisible()); await next.waitFor())
    await moveOnce(page, (await asking.isVisible()) ? move : moveByKeys);

  const headline = await result.innerText();
  expect(headline).toMatch(/wins|draw/);
  await vi.waitFor(() => expect(screen()).toContain(headline), PATIENCE);
});
