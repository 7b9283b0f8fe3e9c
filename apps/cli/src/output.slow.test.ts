import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { GAMES } from '@parlor/arena/testing';
import { Match, recordOf, recordText } from '@parlor/core';
import { setupFor } from '@parlor/core/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, onTestFinished, test } from 'vitest';
import { PARLOR, parlor } from './testing/index.ts';

/** Escape, bell, the C1 forms of CSI and OSC, a right-to-left override and an isolate, round a word to look for. */
const SHORT = 'Zed\x1b[2J\x07\x9b\x9d\u202e\u2066';
const NASTY = `${SHORT}\x1b]0\r!`;
/** Windows allows no C0 control in a file's name. */
const FILE_NAME = process.platform === 'win32' ? 'Zed\x9b\u202e' : NASTY;

function expectHarmless(said) {
  expect(said).toContain('Zed');
  expect(said.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/u);
}

/** A home with the nasty name in a map, a record, a position and a bot, and in the names of their files. */
function nastyHome() {
  const home = scratchFolder();
  const match = new Match(GAMES.mia, setupFor(GAMES.mia, { seats: [NASTY, 'Bo'], set: ['rounds=1'] }));
  match.forfeit(NASTY);
  const files = {
    [`maps/${FILE_NAME}.map`]: `[Map]\nauthor=${SHORT}\n[Continents]\n${SHORT}=1\n[Territories]\n${SHORT},1,1,${SHORT},B\nB,2,2,${SHORT}`,
    [`maps/${FILE_NAME} 2.map`]: `[Continents]\nA=${SHORT}\n[Territories]\n${NASTY}`,
    'record.json': recordText(recordOf(match)),
    'position.json': JSON.stringify({ announcements: [NASTY] }),
    'bot.js': `console.error(${JSON.stringify(NASTY)}); console.log(${JSON.stringify(NASTY)}); process.stdin.resume();`,
    [`class/${FILE_NAME}.js`]: `console.error(${JSON.stringify(NASTY)}); process.exit(3);`,
  };
  for (const folder of ['maps', 'class']) mkdirSync(join(home, folder));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content);
  return home;
}

const BOT = `"${process.execPath}" bot.js`;
const TOURNAMENT = ['tournament', '--games', '2', '--workers', '1'];

const CALLS = [
  [NASTY],
  ['play', 'mia', '--seed', NASTY],
  ['map', 'list'],
  ['map', 'check', 'maps', '--json'],
  ['map', 'check', 'maps'],
  ['map', 'show', FILE_NAME, '--json'],
  ['replay', 'record.json', '--json'],
  ['replay', NASTY],
  ['review', 'record.json'],
  ['advise', 'mia', '--position', 'position.json'],
  ['odds', 'risk', NASTY, '2'],
  ['bot', 'check', 'mia', BOT, '--games', '1'],
  ['bot', 'check', 'mia', BOT, '--games', '1', '--json'],
  ['bot', 'ask', 'record.json', BOT],
  [...TOURNAMENT, 'risk', '--players', 'random,random', '--maps', 'maps', '--max-turns', '2', '--watch'],
  [...TOURNAMENT, 'mia', '--bot', `mine=${BOT}`, '--players', 'mine,random', '--watch', '--json'],
  [...TOURNAMENT, 'mia', '--bot', `${NASTY}=${BOT}`, '--players', 'honest,random'],
  [...TOURNAMENT, 'mia', '--bots', 'class', '--players', 'honest,random'],
  [...TOURNAMENT, 'mia', '--players', 'honest,random', '--set', `rounds=${NASTY}`],
  ['users', 'remove', NASTY, '--as', NASTY],
];

const plainWords = (args) => args.filter((word) => /^[-a-z]+$/.test(word)).join(' ');

test.each(CALLS.map((args) => [plainWords(args), args]))('%s cannot steer the terminal', (_, args) => {
  const home = nastyHome();
  const { stdout, stderr } = parlor(args, { home, cwd: home });
  expectHarmless(stdout + stderr);
});

test("nor can a dojo client's name", async () => {
  const env = { ...process.env, PARLOR_HOME: scratchFolder() };
  const host = spawn(process.execPath, [PARLOR, 'host', 'mia', '--port', '0', '--json'], { env });
  const client = createSocket('udp4');
  onTestFinished(() => void (host.kill(), client.close()));
  const [, port] = String(await once(host.stderr, 'data')).match(/127.0.0.1:(\d+)/);
  client.send(`REGISTER;${SHORT}`, Number(port), '127.0.0.1');
  expectHarmless(String(await once(host.stderr, 'data')));
  host.kill('SIGINT');
  const scores = await text(host.stdout);
  expectHarmless(scores);
  expect(JSON.parse(scores).standings[0].player).toBe(SHORT);
});
