import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { REPOSITORY } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { PARLOR, parlor, refusal } from './testing/index.ts';

test('--version is that of the package', () => {
  const { version } = JSON.parse(readFileSync(join(REPOSITORY, 'package.json'), 'utf8'));
  expect(parlor(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test("every command's help has examples", () => {
  const commands = [...parlor(['--help']).stdout.matchAll(/^ {2}([a-z]+) {2,}\w/gm)].map(([, name]) => name);
  expect(commands).toEqual(expect.arrayContaining(['play', 'tournament', 'map', 'replay']));
  for (const command of commands) {
    const { status, stdout } = parlor([command, '--help']);
    expect([command, status, stdout.includes('Examples:')]).toEqual([command, 0, true]);
  }
});

test("help lists the named game's settings and bots, and no other's", () => {
  const { stdout } = parlor(['play', 'Farkle', '--help']);
  expect(stdout).toMatch(/three-farkles: off or on[^]*cautious/);
  expect(stdout).not.toContain('benevolent');
});

test.each([
  [['pley'], 'Did you mean play?'],
  [['play', 'yahtzy'], 'Did you mean "yatzy"?'],
  [['play', 'risk', '--playres', 'you'], 'Did you mean --players?'],
  [['play', 'risk', '--players', 'you,agressive'], 'Did you mean "aggressive"?'],
  [['play', 'risk', '--map', 'wrold'], 'Did you mean "world"?'],
  [['play', 'risk', '--set', 'cards=many'], 'It takes official, fives, fixed or none.'],
  [['play', 'risk', '--seed', '0,500'], 'separators may only group thousands'],
  [['play', 'risk', '--seed', '1.5'], 'Give a whole number'],
  [['play', 'mia', '--map', 'world'], 'leave out --map'],
  [['play', 'risk', '--seed', '\x1b[2J'], "'[2J'"],
])('%j is a wrong call', (args, words) => {
  expect(refusal(2, args)).toContain(words);
});

test.each([[[]], [['play', 'risk']]])('with no terminal, %j names the headless commands', (args) => {
  expect(refusal(1, args)).toMatch(/need a terminal.*tournament/);
});

test('a closed pipe is no crash', async () => {
  const child = spawn(process.execPath, [PARLOR, 'map', 'show', 'earth', '--json']);
  child.stdout.destroy();
  const [complaints, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([status, complaints]).toEqual([0, '']);
});
