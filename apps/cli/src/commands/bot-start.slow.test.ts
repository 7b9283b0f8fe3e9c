import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { AMPLE_MS } from '@parlor/arena/outside/testing';
import { range } from '@parlor/core';
import { scratchFolder, testWithProgram } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { PARLOR, parlor, parlorJson, refusal } from '../testing/index.ts';

const testWithPython = testWithProgram('python3');
const AMPLE = ['--time-limit', String(AMPLE_MS)];

const python = (before = '', choice = '0') => `import json, random, sys
${before}
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "decide":
        print(json.dumps({"id": message["id"], "choice": ${choice}}), flush=True)
`;

const SHELL = `#!/bin/sh
while read -r line; do
  case $line in '{"type":"decide"'*) id=\${line#*id\\":}; echo "{\\"id\\":\${id%%,*},\\"choice\\":0}" ;; esac
done
`;

const crlf = (text) => text.replaceAll('\n', '\r\n');

/** A name that ends in * is an executable's. */
function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    const file = join(folder, name.replace('*', ''));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { mode: name.endsWith('*') ? 0o755 : 0o644 });
  }
  return folder;
}

const check = (cwd, ...typed) =>
  parlorJson(['bot', 'check', 'mancala', '--games', '1', ...AMPLE, ...typed], { cwd });
const tournament = (cwd, words) =>
  parlorJson(['tournament', 'mancala', '--games', '2', '--seed', '1', ...AMPLE, ...words.split(' ')], {
    cwd,
  });

for (const [typed, files] of [
  ['mybot', { 'mybot*': SHELL }],
  ['mybot', { mybot: crlf(SHELL) }],
  ['my bot.py --depth 3', { 'my bot.py': python('assert sys.argv[1:] == ["--depth", "3"]') }],
  ['cy', { 'cy/bot.py': python('open("weights.txt")'), 'cy/weights.txt': '' }],
  ['cy', { 'cy/command.txt': 'play.py 3', 'cy/play.py': python('assert sys.argv[1] == "3"') }],
  ['cy/bot.py', { 'cy/bot.py': python('open("weights.txt")'), 'weights.txt': '' }],
  ['bot.py', { 'bot.py*': crlf(`#!/usr/bin/env python3\n${python()}`) }],
  ['bot', { 'bot*': `#!/elsewhere/bin/python3.7\n${python()}` }],
  ['python3 bot.py', { 'bot.py': python(), 'python3/notes.md': '' }],
  ['bot.py', { 'bot.py': python('print("pygame 2.6\\nHello from the pygame community")') }],
  ['ada.py', { 'ada.py': python('random.random()'), 'random.py': 'raise SystemExit(3)' }],
]) {
  testWithPython(`${typed} plays, with ${Object.keys(files).join(' and ')}`, () => {
    const { faults, decisions } = check(folderOf(files), typed);
    expect([faults, decisions > 0]).toEqual([[], true]);
  });
}

testWithPython('a virtual environment beside the bot is used', () => {
  const cwd = folderOf({ 'bot.py': python('import only_here') });
  spawnSync('python3', ['-m', 'venv', '--without-pip', '.venv'], { cwd });
  const where = ['-c', 'import site; print(site.getsitepackages()[0])'];
  const packages = spawnSync(join(cwd, '.venv', 'bin', 'python'), where, { encoding: 'utf8' }).stdout.trim();
  writeFileSync(join(packages, 'only_here.py'), '');
  expect(check(cwd, 'bot.py').faults).toEqual([]);
});

testWithPython('two folders each read their own file', () => {
  const bot = python('choice = int(open("weights.txt").read())', 'choice');
  const cwd = folderOf({ 'v1/bot.py': bot, 'v1/weights.txt': '0', 'v2/bot.py': bot, 'v2/weights.txt': '99' });
  const { faults } = tournament(cwd, '--bot old=v1 --bot new=v2 --players old,new --set mode=kalah');
  expect(faults.map(({ player }) => player)).toEqual(['new', 'new']);
});

testWithPython(
  "no entry of a class stands in for another's module, and one that cannot start stops nobody",
  () => {
    const cwd = folderOf({
      'class/ada.py': python('import string, _shared; string.digits; random.random()'),
      'class/_shared.py': '',
      'class/random.py': python('random.random()'),
      'class/string.py': python(),
      'class/dee/command.txt': './bot/run',
      'class/dee/bot': '',
    });
    const { players, faults, leftOut } = tournament(cwd, '--bots class');
    expect([players, faults]).toEqual([['ada', 'random-2', 'string'], []]);
    expect(leftOut).toEqual([{ player: 'dee', reason: 'It cannot start: ./bot/run: not a directory.' }]);
  },
);

testWithPython(
  'a bot that counts its decisions plays the same games with records, logs and commentary',
  () => {
    const counting = python(
      'import itertools; count = itertools.count()',
      'next(count) % len(message["choices"])',
    );
    const cwd = folderOf({ 'bot.py': counting });
    const words = '--bot a=bot.py --players a,random --set stones=1 --games 240';
    const { results } = tournament(cwd, words);
    expect(tournament(cwd, `${words} --records kept --bot-log logs`).results).toEqual(results);
  },
);

test('a class of 100 plays with 256 open files', () => {
  const cwd = folderOf(Object.fromEntries(range(100).map((pupil) => [`class/p${pupil}.sh`, SHELL])));
  const words = 'tournament mancala --bots class --games 1 --set stones=1 --workers 2 --json'.split(' ');
  const { status, stdout, stderr } = spawnSync(
    'sh',
    ['-c', 'ulimit -n 256; exec "$@"', 'sh', process.execPath, PARLOR, ...words, ...AMPLE],
    {
      ...{ cwd, encoding: 'utf8', maxBuffer: 1e8 },
      env: { ...process.env, PARLOR_HOME: cwd },
    },
  );
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ games: 4950, faults: [], leftOut: [] });
});

test.each([
  ['b.ts', 'It does not compile'],
  ['b.rs', 'Compile it'],
  ['empty', 'Its folder has no program'],
  ['nowhere', "Name the bot's file or folder"],
  ['DEPTH=3 ./bot', "write sh -c '…'"],
])('%s is refused with what to type', (typed, advice) => {
  const cwd = folderOf({ 'b.ts': '?', 'b.rs': '', 'empty/notes.md': '' });
  expect(
    refusal(1, ['tournament', 'mia', '--bot', `a=${typed}`, '--players', 'a,random'], { cwd }),
  ).toContain(advice);
});

test.each([
  ['bot.rs', 'There is no starter for bot.rs'],
  ['bot.js --lang python', 'is no name for a bot in python'],
  ['Bot.java --search', '--search writes a bot in Python'],
  ['parlor.py', "the name of Parlor's kit"],
])('bot new refuses %s', (words, reason) => {
  expect(refusal(2, ['bot', 'new', 'mancala', ...words.split(' ')])).toContain(reason);
});

test('a long question is shown in readable parts, and whole with --json', () => {
  const cwd = folderOf({ 'bot.sh': SHELL });
  parlor(
    'tournament risk --players aggressive,random --games 1 --max-turns 3 --seed 1 --records .'.split(' '),
    { cwd },
  );
  const { steps } = JSON.parse(readFileSync(join(cwd, 'game-1-world.json'), 'utf8'));
  const args = ['bot', 'ask', 'game-1-world.json', 'bot.sh', '--step', String(steps.length)];
  const lines = parlor(args, { cwd }).stdout.split('\n');
  expect([lines.length < 50, lines.every(({ length }) => length <= 100)]).toEqual([true, true]);
  expect(lines.join('\n')).toMatch(/lately +\w+.*[^]*view +turn: 3[^]*choices +0: /);
  expect(JSON.parse(parlorJson(args, { cwd }).sent).events.length).toBeGreaterThan(50);
});
