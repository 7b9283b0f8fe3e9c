import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { AMPLE_MS, testBot } from '@parlor/arena/outside/testing';
import { GAME_NAMES, GAMES } from '@parlor/arena/testing';
import { range } from '@parlor/core';
import { scratchFolder, testWithProgram } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { PARLOR, parlor, parlorJson, refusal } from '../testing/index.ts';
import { starterText } from './bot-starters/index.ts';

const AMPLE = ['--time-limit', String(AMPLE_MS)];
const withPython = testWithProgram('python3');

for (const [language, command, tester] of [
  ['python', 'python3 bot.py', withPython],
  ['javascript', 'node bot.js', test],
]) {
  for (const game of GAME_NAMES) {
    tester(`the ${language} starter plays ${game} with no fault, alike on one worker and two`, () => {
      const cwd = scratchFolder();
      writeFileSync(join(cwd, command.split(' ')[1]), starterText(GAMES[game], language));
      const limit = GAMES[game].takesTurnLimit ? ['--max-turns', '12'] : [];
      const args = [
        'tournament',
        game,
        '--bot',
        `mine=${command}`,
        '--players',
        'mine,random',
        '--games',
        '4',
        '--seed',
        '3',
        ...limit,
        ...AMPLE,
      ];
      const summary = parlorJson([...args, '--workers', '1'], { cwd });
      expect([summary.games, summary.faults]).toEqual([4, []]);
      expect(parlorJson([...args, '--workers', '2'], { cwd })).toEqual(summary);
    });
  }
}

test('a new bot passes its check and plays alone, and is never written over', () => {
  const cwd = scratchFolder();
  expect(parlor(['bot', 'new', 'yatzy', '--lang', 'JavaScript'], { cwd }).stdout).toContain(
    'parlor bot check yatzy bot.js',
  );
  expect(refusal(1, ['bot', 'new', 'mia', 'bot.js'], { cwd })).toContain('already exists');
  expect(parlorJson(['bot', 'check', 'yatzy', 'node', 'bot.js', ...AMPLE], { cwd })).toMatchObject({
    games: 4,
    faults: [],
  });
  const args = [
    'simulate',
    'yatzy',
    '--bot',
    'mine=node bot.js',
    '--player',
    'mine',
    '--count',
    '20',
    '--seed',
    '1',
    ...AMPLE,
  ];
  const { mean, faults } = parlorJson(args, { cwd });
  expect([mean > 100, faults]).toEqual([true, []]);
});

test("a run tells of a bot's first fault, and its log can be replayed and asked again", () => {
  const [log, { command }] = [scratchFolder(), testBot('crash')];
  const run = parlor([
    'tournament',
    'mia',
    '--bot',
    `a=${command}`,
    '--players',
    'a,honest',
    '--games',
    '2',
    '--bot-log',
    log,
    ...AMPLE,
  ]);
  expect([run.status, run.stderr]).toEqual([
    0,
    expect.stringMatching(/^parlor: a forfeits game 1\. .*out of ideas\n$/),
  ]);
  const file = join(log, 'game-2.bots.json');
  expect(parlorJson(['replay', file]).winner).toBe('honest');
  const asked = parlor(['bot', 'ask', file, command, '--history']);
  expect([asked.status, asked.stderr]).toEqual([1, expect.stringContaining('RangeError: out of ideas')]);
  expect(parlorJson(['bot', 'ask', file, testBot().command])).toMatchObject({
    reply: { action: {} },
    recorded: { fault: expect.stringContaining('exit code 1') },
  });
});

test.each(['SIGINT', 'SIGTERM', 'SIGKILL'])(
  'no child or grandchild outlives a run that gets %s',
  async (signal) => {
    const bot = testBot('breed-and-hang');
    const args = [
      'tournament',
      'mia',
      '--bot',
      `a=${bot.command}`,
      '--players',
      'a,honest',
      '--workers',
      '2',
      ...AMPLE,
    ];
    const run = spawn(process.execPath, [PARLOR, ...args], {
      stdio: 'ignore',
      env: { ...process.env, PARLOR_HOME: scratchFolder() },
    });
    await expect.poll(() => existsSync(join(bot.folder, 'hanging')), { timeout: AMPLE_MS }).toBe(true);
    run.kill(signal);
    expect(await once(run, 'exit')).toEqual(signal === 'SIGINT' ? [130, null] : [null, signal]);
    await bot.expectNoneLeft();
  },
);

const FIRST_CHOICE = String.raw`while read -r line; do case $line in *'"decide"'*)
id=${'$'}{line#*'"id":'}; echo "{\"id\":${'$'}{id%%,*},\"choice\":0}";; esac; done`;

test('a folder of 20 bots, three of them broken, gives a ranking of 17 and three explanations', () => {
  const cwd = scratchFolder();
  const files = {
    ...Object.fromEntries(range(14).map((index) => [`pupil ${index}.sh`, FIRST_CHOICE])),
    'random.sh': FIRST_CHOICE,
    'ada/helper.sh': 'exit 1',
    'ada/Main.sh': FIRST_CHOICE,
    'zoë/Command.txt': '\ufeff# how to start it\r\n\r\nsh "my bot"\r\n',
    'zoë/my bot': FIRST_CHOICE,
    'typo.js': 'function (',
    'chatty.sh': `echo '{id hello'; ${FIRST_CHOICE}`,
    'unbuilt/bot.c': '',
    'README.md': '',
    '.DS_Store': '',
    '__MACOSX/x': '',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, 'class', name)), { recursive: true });
    writeFileSync(join(cwd, 'class', name), text);
  }
  const { status, stdout, stderr } = parlor(
    ['tournament', 'mancala', '--bots', 'class', '--decisions', '0', '--games', '2', '--json', ...AMPLE],
    { cwd },
  );
  expect(status, stderr).toBe(0);
  const { standings, leftOut, games, faults } = JSON.parse(stdout);
  expect([standings.length, games, faults]).toEqual([17, 272, []]);
  expect(standings.map(({ player }) => player)).toEqual(expect.arrayContaining(['ada', 'zoë', 'random-2']));
  expect(leftOut).toEqual([
    { player: 'unbuilt', reason: expect.stringContaining('no program') },
    { player: 'chatty', reason: expect.stringContaining('"{id hello"') },
    { player: 'typo', reason: expect.stringContaining('SyntaxError') },
  ]);
  expect(stderr.match(/is left out/g)).toHaveLength(3);
  const report = (name) => readFileSync(join(cwd, 'bot-reports', `${name}.txt`), 'utf8');
  expect(readdirSync(join(cwd, 'bot-reports'))).toHaveLength(21);
  expect(report('ada')).toMatch(/^ada: place \d+ of 17[^]*Of 32 games[^]*No faults/);
  expect(report('chatty')).toMatch(/left out[^]*received +\{id hello/);
});

test.each([
  ['tournament', '--players', 'mine,random', '--games', '2'],
  ['simulate', '--player', 'mine', '--count', '2'],
])("the command in a report of %s names the outside bot's program", (command, ...rest) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'bot.js'), starterText(GAMES.yatzy, 'javascript'));
  parlorJson([command, 'yatzy', ...rest, '--bot', 'mine=node bot.js', ...AMPLE, '--report', 'r.html'], {
    cwd,
  });
  const text = readFileSync(join(cwd, 'r.html'), 'utf8')
    .replace(/<[^>]*>/g, '')
    .replace(/&#?\w+;/g, '"');
  expect(text).toContain(`--bot "mine=node bot.js" ${AMPLE.join(' ')}`);
});
