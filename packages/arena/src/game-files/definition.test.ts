import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  Match,
  parseSettings,
  playOut,
  range,
  readRecord,
  recordOf,
  recordText,
  replay,
  Stream,
} from '@parlor/core';
import { setupFor } from '@parlor/core/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findGame, listGames, loadGame } from '../catalogue.ts';
import { coachRefusal } from '../game-definition.ts';
import { gameTask } from '../game-task.ts';
import { decideLines } from '../outside/protocol.ts';
import { compileGame } from './definition.ts';
import { AuthorMistake } from './mistake.ts';
import { countingGame, GAME_FILES, gameIn } from './testing/index.ts';

const counting = (changes = {}, after = '') => compileGame(countingGame(changes, after));

function played(game, bot = 'random', options = {}) {
  const match = new Match(game, setupFor(game, { seats: game.seats[0], ...options }));
  const log = [];
  const cast = { names: ['Ann', 'Bo', 'Cy'].slice(0, match.setup.seats.length), terms: match.terms };
  const tell = () =>
    log.push(
      ...match.latestEvents('public').flatMap((event) => game.commentary.tell(event, cast)?.text ?? []),
    );
  tell();
  match.listen(tell);
  const kind = game.bots.find(({ name }) => name === bot);
  playOut(
    match,
    cast.names.map((_, seat) => kind.create(match.terms, seat, {})),
  );
  return { match, log };
}

test.each(Object.entries(GAME_FILES))('a record of %s replays, and holds the hash but no path', (_, path) => {
  const game = gameIn(path);
  const { match } = played(game);
  const text = recordText(recordOf(match));
  expect(text).toContain(`"source": "${game.source}"`);
  expect(text).not.toMatch(/\.m?js/);
  expect(replay(game, readRecord(game, JSON.parse(text)).value).value.outcome).toEqual(match.outcome);
});

test('the log tells each draw, but none in a game with secrets', () => {
  const { log } = played(gameIn(GAME_FILES.noThanks));
  expect(log[0]).toMatch(/^The set-up drew \d+\.$/);
  expect(log.join('\n')).toMatch(/^Ann: take, and drew \d+$/m);
  expect(played(gameIn(GAME_FILES.goofspiel)).log.join()).not.toMatch(/shuffle|set-up/);
});

test('a forfeit ends the game with that seat last, though it leads', () => {
  const game = counting({ seats: '3', scores: '() => [9, -0.5, 2]' });
  const match = new Match(game, setupFor(game, { seats: 3 }));
  match.forfeit('Late.');
  expect(match.outcome).toMatchObject({ places: [3, 2, 1], scores: [9, -0.5, 2], cutOff: false });
});

test('a game is cut off as a draw after 100,000 steps', () => {
  const game = counting({ setup: '() => 0', actor: '() => 0', apply: '() => 0', scores: '() => [5, 1]' });
  const match = new Match(game, setupFor(game, { seats: 2 }), { keepSteps: false });
  while (match.actor !== undefined) match.play(1);
  expect(match.outcome).toMatchObject({ places: [1, 1], turns: 100_000, cutOff: true });
});

test('an action is legal whatever the order of its fields, but not of its items', () => {
  const game = counting({ choices: '() => [{ move: [1, 2], fast: true }]' });
  const match = new Match(game, setupFor(game, { seats: 2 }));
  expect(match.check({ fast: true, move: [1, 2] })).toBeUndefined();
  for (const action of [
    { move: [2, 1], fast: true },
    { move: [1, 2] },
    { move: [1, 2], fast: true, x: 1 },
    null,
  ])
    expect(match.check(action)).toMatch(/not among the choices/);
});

test('setup gets each setting as the file wrote it, however it was typed', () => {
  const game = counting({
    settings: `{ Mode: { default: 'Calm', values: ['Calm', 'Very Wild'] }, open: { default: false, values: [true, false] },
      tax: { default: 0.5, min: 0, max: 1 }, start: { default: 0, min: -5, max: 5000 }, none: { default: 1, values: [1, 'none'] } }`,
    setup: '({ settings }) => ({ total: 0, seat: 0, settings })',
  });
  const set = ['mode=very wild', 'OPEN=True', 'tax=.25', 'start=-3', 'none=none'];
  expect(new Match(game, setupFor(game, { seats: 2, set })).view(0).settings).toEqual({
    Mode: 'Very Wild',
    open: true,
    tax: 0.25,
    start: -3,
    none: 'none',
  });
  expect(parseSettings(game.settings, ['start=1.5']).reason).toMatch(/a whole number from -5 to 5000/);
});

test.each([[[1, [2]]], [{ 'a"b': 1, gone: undefined, constructor: 2 }], ['text'], [null]])(
  'an outside bot is sent the view %j as it is',
  (view) => {
    const line = decideLines()({ id: 1, view, events: [], choices: [], timeMs: 1 });
    expect(JSON.parse(line).view).toEqual(view);
  },
);

test('a game has the bots and the coach that its rules allow, or says why not', () => {
  const summed = (game, seats) => [
    game.bots.map(({ name }) => name).join(),
    coachRefusal(game, { rights: range(seats) }),
  ];
  expect(summed(gameIn(GAME_FILES.pig), 2)).toEqual(['random,twenty,search,master', undefined]);
  expect(summed(gameIn(GAME_FILES.pig), 3)[1]).toBe('Pig has a coach only for two players, not for 3.');
  expect(summed(gameIn(GAME_FILES.noThanks), 3)).toEqual([
    'random,thrifty,search',
    expect.stringMatching(/no coach: .* two seats/),
  ]);
  expect(summed(counting({ view: '(state) => state' }), 2)).toEqual([
    'random',
    expect.stringMatching(/no coach: .* no secrets/),
  ]);
});

test('search finds the one winning move', () => {
  const game = counting({ setup: '() => ({ total: 1, seat: 0 })' });
  const { terms } = new Match(game, setupFor(game, { seats: 2 }));
  const bot = game.bots.find(({ name }) => name === 'search').create(terms, 0, {});
  expect(range(3).map((seed) => bot.decide({ total: 1, seat: 0 }, new Stream(seed, 0)))).toEqual([2, 2, 2]);
});

test.each([
  [
    'random',
    { apply: '(state) => { state.total++; return state; }' },
    /:7: apply changes the state in place/,
  ],
  [
    'search',
    { apply: '(state) => { state.total++; return state; }' },
    /:7: apply changes the state in place/,
  ],
  ['own', { bots: '{ own: (view) => (view.total = 5) }' }, /:9: bots.own changes the state in place/],
  ['own', { bots: '{ own: () => Math.random() }' }, /:9: bots.own takes luck from outside chance/],
])('a mistake in a match of %s names its line', (bot, changes, message) => {
  expect(() => played(counting(changes), bot)).toThrow(message);
});

describe('loading', () => {
  test.each([
    [{ apply: '(state) => {{' }, '', /:7: This is not JavaScript: Unexpected token/],
    [{}, "import { x } from './x.js';", /:10: A game file has no import/],
    [{}, 'missing();', /:10: As it loaded, it threw ReferenceError: missing is not defined/],
    [{}, 'await 1;', /:10: As it loaded, it threw SyntaxError/],
    [{ apply: undefined }, '', /:1: apply is missing. It must be a function: \(state, action, chance\)/],
    [{ name: "'../x'" }, '', /:2: name must be up to 40 letters/],
    [{ name: "'Yatzy'" }, '', /:2: name is that of a built-in game/],
    [{ seats: '[4, 2]' }, '', /:3: seats must be the least and the most/],
    [{ settings: '{\ngoal: 100 }' }, '', /:10: settings.goal must be like/],
    [{ settings: '{ goal: { default: 0, min: 1, max: 5 } }' }, '', /:9: settings.goal has the default 0/],
    [{ settings: "{ mode: { default: 'a', values: ['b'] } }" }, '', /not among its values/],
    [{ bots: '{ Master: () => 1 }' }, '', /:9: bots.Master needs another name/],
    [{ show: "'board'" }, '', /:9: show must be a function/],
  ])('%j %s is refused with its line', (changes, after, message) => {
    expect(() => counting(changes, after)).toThrow(message);
    expect(() => counting(changes, after)).toThrow(AuthorMistake);
  });

  test.each([
    ['#!/usr/bin/env node\nexport const Math = 1;\nconst game =', 'export { game as default };'],
    ['export function helper() { for (const x of []) x; }\nconst game =', 'export default game'],
    ['export\n  default', '// no line end'],
  ])('a module may start %j', (start, end) => {
    const { path, text } = countingGame({}, end);
    expect(compileGame({ path, text: text.replace('export default', start) }).name).toBe('count');
  });

  test('CommonJS is told what to write', () => {
    expect(() => compileGame({ path: 'a.js', text: '\nmodule.exports = {};' })).toThrow(
      /^a.js:2: .* export default/,
    );
  });

  test('other line ends, encodings and folders give the same game', async () => {
    const folder = scratchFolder();
    const text = readFileSync(GAME_FILES.pig, 'utf8');
    writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }');
    const saved = {
      'a.js': `\ufeff${text.replaceAll('\n', '\r\n')}`,
      'b.mjs': Buffer.from(`\ufeff${text}`, 'utf16le'),
    };
    for (const [name, content] of Object.entries(saved)) {
      writeFileSync(join(folder, name), content);
      expect((await loadGame(join(folder, name))).source).toBe(gameIn(GAME_FILES.pig).source);
    }
  });

  test('a thread runs the text that was hashed, whatever has become of the file', async () => {
    const path = join(scratchFolder(), 'count.js');
    writeFileSync(path, countingGame().text);
    const game = await loadGame(path);
    writeFileSync(path, countingGame({ seats: '3' }).text);
    await loadGame(path);
    const task = gameTask('test:source', () => undefined);
    const { game: there } = await task.decode(structuredClone(task.encode({ game })));
    expect([there.source, there.seats]).toEqual([game.source, [2, 2]]);
  });

  test('the games folder is found by name, a broken file there is passed over, and a stored name is no path', async () => {
    const home = scratchFolder();
    vi.stubEnv('PARLOR_HOME', home);
    onTestFinished(() => void vi.unstubAllEnvs());
    mkdirSync(join(home, 'games'));
    writeFileSync(join(home, 'games', 'draft.js'), countingGame().text);
    writeFileSync(join(home, 'games', 'broken.js'), 'export default {');
    expect((await listGames()).slice(5).map(({ name }) => name)).toEqual(['count']);
    for (const word of ['Count', 'DRAFT']) expect((await loadGame(word)).name).toBe('count');
    await expect(loadGame('broken')).rejects.toThrow(/broken\.js:1: This is not JavaScript/);
    for (const name of [GAME_FILES.pig, '../games/draft', 'draft.js'])
      expect((await findGame(name)).reason).toMatch(/There is no game/);
  });
});
