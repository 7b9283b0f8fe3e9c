import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_FILES } from '@parlor/arena/game-files/testing';
import { AMPLE_MS } from '@parlor/arena/outside/testing';
import { REPOSITORY, scratchFolder, testWithProgram, testWithPythonModule } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlor, parlorJson, refusal } from '../testing/index.ts';
import { start } from '../testing/processes.ts';

const withPython = testWithProgram('python3');
const withGymnasium = testWithPythonModule('gymnasium');
const AMPLE = ['--time-limit', String(AMPLE_MS)];

function folderWithKit() {
  const folder = scratchFolder();
  expect(parlor(['bot', 'kit', folder]).status).toBe(0);
  return folder;
}

function python(cwd, args, PYTHONPATH = cwd) {
  const env = { ...process.env, PARLOR_HOME: cwd, PYTHONPATH, PYTHONDONTWRITEBYTECODE: '1' };
  const { status, stdout, stderr } = spawnSync('python3', args, { cwd, env, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return stdout + stderr;
}

const unitTests = (name) => python(folderWithKit(), [join(REPOSITORY, 'apps/cli/src/kit/fixtures', name)]);

withPython('Match', () => expect(unitTests('test_match.py')).toMatch(/Ran [1-9]\d* tests[^]*OK/));

withGymnasium("the environments pass Gymnasium's check_env, and more", () =>
  expect(unitTests('test_env.py')).toMatch(/Ran [1-9]\d* tests[^]*OK/),
);

withGymnasium('the example learns to beat random, and its bot then does so in a tournament', () => {
  const cwd = folderWithKit();
  cpSync(join(REPOSITORY, 'examples/learner'), cwd, { recursive: true });
  expect(Number(/interval ([\d.]+)%/.exec(python(cwd, ['train.py']))[1])).toBeGreaterThan(50);
  const words = 'tournament mancala --set mode=kalah --bot a=bot.py --players a,random --games 100 --seed 1';
  const [first] = parlorJson([...words.split(' '), ...AMPLE], { cwd }).standings;
  expect([first.player, first.shareInterval[0] > 0.5]).toEqual(['a', true]);
});

withPython("a kit from another machine starts the Parlor of the kit on Python's path", () => {
  const [own, teachers] = [folderWithKit(), folderWithKit()];
  const kit = join(own, 'parlor.py');
  writeFileSync(kit, readFileSync(kit, 'utf8').replace('parlor.js"]', 'elsewhere.js"]'));
  const program = 'import parlor; print(parlor.COMMAND[1][-12:], parlor.Match("yatzy").actor)';
  expect(python(own, ['-c', program], teachers)).toBe('elsewhere.js 0\n');
});

test('an older kit is replaced, but no other parlor.py', () => {
  const folder = folderWithKit();
  expect(parlor(['bot', 'kit', folder]).status).toBe(0);
  writeFileSync(join(folder, 'parlor.py'), 'mine');
  expect(refusal(1, ['bot', 'kit', folder])).toContain('is no kit');
  expect(readFileSync(join(folder, 'parlor.py'), 'utf8')).toBe('mine');
});

for (const work of ['time.sleep(1000)', 'match.playouts(1_000_000, "hard")'])
  withPython(`the engine ends when its program is killed in ${work}`, async () => {
    // The engine inherits standard error, which therefore closes only when both have ended.
    const program = `import threading, time, parlor\nmatch = parlor.Match("risk")\nthreading.Timer(0.5, lambda: print("ready", flush=True)).start()\n${work}`;
    const bot = start('python3', ['-c', program], { cwd: folderWithKit() });
    await bot.says(/ready/);
    expect(await bot.kill()).toMatchObject({ status: null });
  });

for (const [game, opponent, games, ...options] of [
  ['mancala', 'greedy', 20, '--set', 'mode=kalah', '--set', 'opening=random'],
  ['risk', 'easy', 24],
])
  withPython(`the search starter beats ${opponent} at ${game}`, () => {
    const cwd = scratchFolder();
    parlor(['bot', 'new', game, '--search'], { cwd });
    const players = ['--bot', 'mine=bot.py', '--players', `mine,${opponent}`];
    const { standings, faults } = parlorJson(
      ['tournament', game, ...players, '--games', String(games), '--seed', '1', ...options, ...AMPLE],
      { cwd },
    );
    expect([standings[0].player, standings[0].shareInterval[0] > 0.5, faults]).toEqual(['mine', true, []]);
  });

for (const game of ['farkle', 'yatzy', 'mia', GAME_FILES.pig, GAME_FILES.liarsDice])
  withPython(`the search starter plays ${game.replace(/.*\//, '')} from a folder of its own`, () => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, 'games'));
    const typed = game.endsWith('.js') ? 'games/own.js' : game;
    if (typed !== game) cpSync(game, join(cwd, typed));
    parlor(['bot', 'new', typed, 'mine/bot.py', '--search'], { cwd });
    const { faults, decisions } = parlorJson(['bot', 'check', typed, 'mine', '--games', '1', ...AMPLE], {
      cwd,
    });
    expect([faults, decisions > 0]).toEqual([[], true]);
  });
