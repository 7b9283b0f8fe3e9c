import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AMPLE_MS } from '@parlor/arena/outside/testing';
import { commandWords } from '@parlor/platform';
import { REPOSITORY, scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlorJson, refusal } from '../testing/index.ts';

/** Takes the first choice. `onStart` runs for each game, with its `message`. */
const botThat = (onStart = '') => `let games = 0;
require('node:readline').createInterface(process.stdin).on('line', (line) => {
  const message = JSON.parse(line);
  if (message.type === 'start') { ${onStart} }
  if (message.type === 'decide') console.log(JSON.stringify({ id: message.id, choice: games % message.choices.length }));
});`;

function classOf(files) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'class'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, 'class', name), text);
  const home = scratchFolder();
  const tournament = (...args) => parlorJson(['tournament', ...args], { cwd, home });
  return {
    cwd,
    tournament,
    read: (file) => readFileSync(join(cwd, file), 'utf8'),
    play: (...args) =>
      tournament(
        'mancala',
        '--bots',
        'class',
        '--decisions',
        '0',
        '--seed',
        '1',
        '--time-limit',
        String(AMPLE_MS),
        ...args,
      ),
  };
}

test('bots that remember earlier games play alike on one worker and two', () => {
  const counting = botThat('games++;');
  const { play } = classOf({ 'ada.cjs': counting, 'bob.cjs': counting, 'cy.cjs': botThat() });
  expect(play('--games', '8', '--workers', '2')).toEqual(play('--games', '8', '--workers', '1'));
});

test("a crash in mid-tournament leaves its traceback in the author's report, also of a resumed run", () => {
  const crash = String.raw`if (message.players.includes('ada')) throw new RangeError('\x1b[2Jnot ada');`;
  const { cwd, play, read, tournament } = classOf({ 'ada.cjs': botThat(), 'bob.cjs': botThat(crash) });
  const { id } = play('--games', '2', '--set', 'stones=5');
  const report = read('bot-reports/bob.txt');
  expect(report).toMatch(
    /In game 1: .*\n +sent +\{"type":"decide"[^]*\n +RangeError: \[2Jnot ada\n +at .*bob\.cjs:4:/,
  );
  expect(report).toContain(`check mancala bob.cjs --games 20 --set stones=5 --time-limit ${AMPLE_MS}\n`);
  rmSync(join(cwd, 'bot-reports'), { recursive: true });
  tournament('--resume', id);
  expect(read('bot-reports/bob.txt')).toBe(report);
});

test("a report has the coach's verdict, whose command asks the bot again, also after a resume and with no other's name", () => {
  const { cwd, tournament, read } = classOf({
    'Ada King.cjs': botThat(),
    'bobbo.cjs': botThat('games = 1;'),
  });
  const flags = [
    '--anonymous',
    '--games',
    '12',
    '--seed',
    '1',
    '--time-limit',
    String(AMPLE_MS),
    '--report',
    'r.html',
  ];
  const { id } = tournament('mia', '--bots', 'class', ...flags);
  const report = read('bot-reports/Ada King.txt');
  expect(report).toMatch(/Mean cost a decision: [\d.]+ points \(an estimate[^]* in 10 of its 12 games/);
  expect(report + read('bot-reports/Ada King.move-1.json') + read('r.html')).not.toContain('bobbo');
  expect(read('r.html')).toContain('A game to watch');
  cpSync(join(cwd, 'class', 'Ada King.cjs'), join(cwd, 'bot-reports', 'Ada King.cjs'));
  const [, ...words] = commandWords(/Ask again: (.+)/.exec(report)[1]);
  const { sent, reply, recorded } = parlorJson(words, { cwd: join(cwd, 'bot-reports') });
  expect([JSON.parse(sent).timeMs, reply]).toEqual([AMPLE_MS, recorded]);
  tournament('--resume', id);
  expect(read('bot-reports/Ada King.txt')).toBe(report);
});

test('a report says so when the game has no coach', () => {
  const { tournament, read } = classOf({ 'ada.cjs': botThat(), 'bob.cjs': botThat() });
  tournament(
    join(REPOSITORY, 'examples/games/liars-dice.js'),
    '--bots',
    'class',
    '--games',
    '2',
    '--time-limit',
    String(AMPLE_MS),
  );
  expect(read('bot-reports/ada.txt')).toContain('Its moves were not reviewed. Liars dice has no coach');
});

test('the page and the JSON report tell who was left out', () => {
  const { play, read } = classOf({
    'ada.cjs': botThat(),
    'bob.cjs': botThat(),
    'cy.cjs': 'console.log("<b>")',
  });
  const summary = play('--games', '2', '--report', 'r.html', '--report', 'r.json');
  expect(JSON.parse(read('r.json'))).toEqual(summary);
  expect(read('r.html')).toMatch(/Left out[^]*<dt>cy<\/dt><dd>It ended .*: &#60;b&#62;/);
});

test('a place where no reports can be written is refused before any bot is run', () => {
  const { cwd } = classOf({
    'ada.cjs': botThat("require('node:fs').writeFileSync('ran', '');"),
    'bob.cjs': botThat(),
  });
  const args = ['tournament', 'mancala', '--bots', 'class', '--games', '2', '--bot-reports', 'class/bob.cjs'];
  expect(refusal(1, args, { cwd })).toContain('make the folder class/bob.cjs');
  expect(existsSync(join(cwd, 'class', 'ran'))).toBe(false);
});
