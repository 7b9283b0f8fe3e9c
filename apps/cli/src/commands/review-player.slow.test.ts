import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AMPLE_MS } from '@parlor/arena/outside/testing';
import { commandWords } from '@parlor/platform';
import { REPOSITORY, scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlor, parlorJson, refusal } from '../testing/index.ts';

function desk() {
  const at = { cwd: scratchFolder(), home: scratchFolder() };
  const play = (game, ...flags) =>
    parlorJson(['tournament', game, '--games', '2', '--seed', '1', ...flags], at);
  /** A command as it was printed. */
  const run = (command) => parlorJson(commandWords(command).slice(1), at);
  return { at, play, run };
}

test.each(['mia', 'risk'])('in %s, each printed command sends the line that the bot was sent', (game) => {
  const { at, play, run } = desk();
  parlor(['bot', 'new', game, 'my bot.js'], at);
  const limit = game === 'risk' ? ['--max-turns', '5'] : [];
  play(
    game,
    '--bot',
    'Mine=my bot.js',
    '--players',
    'Mine,random',
    '--bot-log',
    'the log',
    '--time-limit',
    `${AMPLE_MS}`,
    ...limit,
  );
  writeFileSync(join(at.cwd, 'the log', 'summary.json'), '{}');
  const found = parlorJson(['review', 'the log', '--player', 'mine', '--bot', 'my bot.js'], at);
  expect(found).toMatchObject({ player: 'Mine', played: 2, games: 2, costliest: { length: 3 } });
  for (const { file, id, command, played } of found.costliest) {
    const { exchanges } = JSON.parse(readFileSync(join(at.cwd, file), 'utf8'));
    const { sent, reply, recorded } = run(command);
    expect([reply.action, recorded.action]).toEqual([played.action, played.action]);
    // A move that an order made was never asked for.
    expect(JSON.parse(sent)).toMatchObject(
      JSON.parse(exchanges.find(({ step }) => step === id)?.sent ?? `{"id":${id}}`),
    );
  }
});

test("a game file's moves are asked of a built-in bot, and one with no coach says so", () => {
  const { at, play, run } = desk();
  cpSync(join(REPOSITORY, 'examples/games'), at.cwd, { recursive: true });
  play('pig.js', '--set', 'goal=20', '--players', 'random,twenty', '--records', 'pig');
  const [worst] = parlorJson(['review', 'pig', '--player', 'random', '--game', 'pig.js'], at).costliest;
  expect(worst.position.length).toBeGreaterThan(0);
  expect(run(worst.command).reply.action).toEqual(worst.played.action);
  expect(run(worst.command.replace(' random ', ' master ')).reply.action).toEqual(worst.best.action);
  expect(run(worst.command.replace(' random ', ' '))).not.toHaveProperty('reply');
  play('liars-dice.js', '--players', 'random,random', '--records', 'liars');
  expect(refusal(1, ['review', 'liars', '--player', 'random', '--game', 'liars-dice.js'], at)).toContain(
    'has no coach',
  );
});

test('a wrong call is told how to mend it', () => {
  const { at, play } = desk();
  expect(refusal(1, ['review', '.', '--player', 'a'], at)).toContain('holds no game record');
  play('mia', '--players', 'honest,random', '--records', 'all');
  expect(refusal(2, ['review', 'all'], at)).toContain('add --player NAME. Choose honest or random.');
  expect(refusal(2, ['review', 'all', '--player', 'honst'], at)).toContain('Did you mean "honest"?');
  expect(refusal(2, ['replay', 'all/game-1.json', '--html', 'all/game-1.json'], at)).toContain('.html');
  play('risk', '--players', 'easy,random', '--max-turns', '1', '--records', 'all');
  expect(refusal(1, ['review', 'all', '--player', 'random'], at)).toContain('a folder of its own');
});
