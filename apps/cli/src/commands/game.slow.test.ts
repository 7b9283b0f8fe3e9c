import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { countingGame, GAME_FILES } from '@parlor/arena/game-files/testing';
import { scratchFolder, testWithProgram } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlor, parlorJson, refusal } from '../testing/index.ts';
import { freePort, startParlor, startRedis } from '../testing/processes.ts';

const PIG = 'my pig.js';
const RUN = ['tournament', PIG, ...'--players twenty,random --games 8 --seed 1 --set goal=20'.split(' ')];

/** A folder with Pig in it, and a home whose games folder has a broken file. */
function desk() {
  const [cwd, home] = [scratchFolder(), scratchFolder()];
  cpSync(GAME_FILES.pig, join(cwd, PIG));
  mkdirSync(join(home, 'games'));
  writeFileSync(join(home, 'games', 'broken.js'), 'export default {');
  const save = (changes) => writeFileSync(join(cwd, 'count.js'), countingGame(changes).text);
  return { cwd, home, save, place: { cwd, home } };
}

test('Pig is solved to the published value', () => {
  expect(parlorJson(['solve', GAME_FILES.pig])).toMatchObject({
    value: expect.closeTo(0.530593, 6),
    states: 962_082,
  });
});

test('the starter passes its check, and in the games folder goes by its name', () => {
  const { place } = desk();
  expect(parlor(['game', 'new', 'Race'], place).stdout).toContain('parlor game check race');
  expect(refusal(1, ['game', 'new', 'race'], place)).toMatch(/already exists/);
  expect(parlorJson(['game', 'check', 'race', '--games', '20'], place)).toMatchObject({
    ok: true,
    games: 20,
  });
  expect(parlor(['game', 'list'], place).stdout).toMatch(/race\.js[^]*broken\.js:1: This is not JavaScript/);
  expect(parlor(['play', PIG, '--help'], place).stdout).toMatch(/goal: a whole number[^]*twenty/);
});

test('a loop that fills the memory ends the check, with its line', () => {
  const { place, save } = desk();
  save({ choices: '() => { const all = [];\nfor (let n = 0; n < 3; n--) all.push(Array(99).fill(n)); }' });
  const { status, stdout } = parlor(['game', 'check', 'count.js'], place);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^count\.js:7: choices .* this loop/)]);
});

test('a mistake on a thread is one line', () => {
  const { place, save } = desk();
  save({ apply: '(state) => state.hand.length' });
  for (const args of [
    ['tournament', 'count.js', '--players', 'random,random'],
    ['solve', 'count.js'],
  ])
    expect(refusal(1, args, place)).toMatch(/^parlor: count\.js:7: apply threw TypeError/);
});

test('a record and a stored run need the file, and notice that it has changed', () => {
  const { place, cwd } = desk();
  const { id } = parlorJson([...RUN, '--records', 'kept'], place);
  const record = join('kept', 'game-1.json');
  expect(readFileSync(join(cwd, record), 'utf8')).not.toContain(PIG);
  expect(refusal(1, ['replay', record], place)).toMatch(/Name it with --game FILE/);
  expect(parlorJson(['review', record, '--game', PIG], place).exact).toBe(true);
  expect(parlorJson(['tournament', '--resume', id, '--game', PIG], place).id).toBe(id);
  appendFileSync(join(cwd, PIG), '// changed\n');
  expect(parlor(['replay', record, '--game', PIG], place)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('has changed'),
  });
  expect(refusal(1, ['tournament', '--resume', id, '--game', PIG], place)).toMatch(
    /not the one that the run began with/,
  );
});

test('what a game cannot have is refused with the reason', () => {
  const { place } = desk();
  expect(refusal(2, ['solve', GAME_FILES.goofspiel], place)).toMatch(/no secrets/);
  expect(refusal(2, ['tournament', PIG, '--players', 'master,random,random'], place)).toMatch(/only for two/);
  parlorJson(
    [
      'tournament',
      GAME_FILES.noThanks,
      ...'--players random,random,thrifty --games 3 --records kept'.split(' '),
    ],
    place,
  );
  expect(refusal(1, ['review', 'kept/game-1.json', '--game', GAME_FILES.noThanks], place)).toMatch(
    /has no coach: /,
  );
});

test('a game for one seat is simulated, with scores that are negative fractions', () => {
  const { place, save } = desk();
  save({
    seats: '[1, 1]',
    actor: '(state) => (state.total >= 6 ? undefined : 0)',
    scores: '(state) => [-state.total / 4]',
  });
  expect(parlorJson(['simulate', 'count.js', '--player', 'random', '--count', '50'], place)).toMatchObject({
    min: -1.75,
    max: -1.5,
  });
});

test('an outside bot plays a game with secrets', () => {
  const { place } = desk();
  parlor(['bot', 'new', GAME_FILES.liarsDice, 'bot.js'], place);
  expect(
    parlorJson(['bot', 'check', GAME_FILES.liarsDice, 'bot.js', '--time-limit', '600000'], place).faults,
  ).toEqual([]);
  expect(
    JSON.parse(parlor(['bot', 'schema', GAME_FILES.liarsDice], place).stdout).properties.start.properties.game
      .const,
  ).toBe('liars-dice');
});

testWithProgram('redis-server')(
  'a worker plays its own copy of the file, and refuses another text',
  async () => {
    const { place, cwd } = desk();
    const port = await freePort();
    await startRedis(port);
    const queue = ['--queue', `redis://127.0.0.1:${port}`];
    const worker = startParlor(['worker', '--workers', '1', '--game', GAME_FILES.pig, ...queue]);
    await worker.says(/Ready/);
    expect(parlor([...RUN, ...queue], place).stdout).toBe(parlor(RUN, { cwd }).stdout);
    appendFileSync(join(cwd, PIG), '// changed\n');
    const changed = startParlor([...RUN, ...queue], place);
    await changed.says(/not the one that the run began with/);
    await Promise.all([changed.kill('SIGINT'), worker.kill('SIGINT')]);
  },
);
