import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { REPOSITORY, scratchFolder } from '@parlor/platform/testing';
import { expect } from 'vitest';
import { LAPTOP, PHONE, testInBrowser, violations } from '../testing/browser.ts';
import { PARLOR } from '../testing/server.ts';

const NAME = '</script><!--<b>Zoë';
const PIG = join(REPOSITORY, 'examples/games/pig.js');

/** One game in a folder of its own, where `parlor` then runs. */
function played(game, ...flags) {
  const cwd = scratchFolder();
  const parlor = (...args) =>
    execFileSync(process.execPath, [PARLOR, ...args], {
      cwd,
      env: { ...process.env, PARLOR_HOME: cwd },
      stdio: 'pipe',
    });
  parlor(
    'tournament',
    game,
    '--players',
    'random,random',
    '--games',
    '1',
    '--seed',
    '1',
    '--records',
    'kept',
    ...flags,
  );
  return { cwd, parlor, file: join(cwd, 'kept', readdirSync(join(cwd, 'kept'))[0]) };
}

for (const [game, ...flags] of [
  ['farkle'],
  ['yatzy'],
  ['mia'],
  ['mancala'],
  ['risk', '--maps', 'rome', '--max-turns', '3'],
  [PIG],
])
  testInBrowser(
    `a file replays ${game === PIG ? 'a game file' : game} by itself, and a name in it stays text`,
    async (open) => {
      const { cwd, parlor, file } = played(game, ...flags);
      const record = JSON.parse(readFileSync(file, 'utf8'));
      record.seats[0].name = NAME;
      writeFileSync(file, JSON.stringify(record));
      parlor('replay', file, '--html', 'game.html', ...(game === PIG ? ['--game', PIG] : []));
      const last = record.steps.length;
      const page = await open(
        `${pathToFileURL(join(cwd, 'game.html'))}#${last - 1}`,
        game === 'risk' ? LAPTOP : PHONE,
      );
      await page.getByLabel('Step forward').click();
      await page.getByText(new RegExp(`Step ${last} of ${last} · (a draw|.+ wins)`)).waitFor();
      await page.getByText(NAME).first().waitFor();
      if (game === 'risk')
        await page
          .locator('svg text', { hasText: record.board.territories[0].name })
          .first()
          .waitFor({ state: 'attached' });
      expect(await page.evaluate(() => performance.getEntriesByType('resource').length)).toBe(0);
      expect(await violations(page)).toEqual([]);
    },
  );

testInBrowser("a tournament's page has a game to watch", async (open) => {
  const { cwd } = played('mancala', '--report', 'page.html');
  const frame = (await open(pathToFileURL(join(cwd, 'page.html')).href)).frameLocator('iframe');
  await frame.getByLabel('Log and pace').click();
  await frame.getByText('Instant').click();
  await frame.getByLabel('Close').click();
  await frame.getByLabel('Play', { exact: true }).click();
  expect(await frame.getByText(/ · (a draw|.+ wins)/).innerText()).toMatch(/^Step (\d+) of \1 /);
});
