import { expect, test, vi } from 'vitest';
import { checkGame } from './check.ts';
import { codeIn, countingGame, GAME_FILES } from './testing/index.ts';

const checked = (changes, after = '') => checkGame(countingGame(changes, after), { seed: 1, games: 30 });
const NEXT = '{ total: state.total + step, seat: 1 - state.seat }';

test.each(Object.entries(GAME_FILES))('%s has no fault', (_, path) => {
  expect(checkGame(codeIn(path), { seed: 1, games: 6 })).toMatchObject({ games: 6, faults: [], notes: [] });
});

test.each([
  [
    'a change in place',
    { apply: '(state, step) => {\nstate.total += step; return state; }' },
    /:8: apply changes the state in place/,
  ],
  [
    'a list sorted in place',
    { setup: '() => ({ total: 0, seat: 0, dice: [2, 1] })', choices: '(view) => view.dice.sort()' },
    /:6: choices changes the state in place/,
  ],
  [
    'a push',
    { setup: '() => ({ total: 0, seat: 0, past: [] })', apply: '(state) => state.past.push(1)' },
    /:7: apply changes the state in place/,
  ],
  [
    'a Set',
    { setup: '() => ({ total: 0, seat: 0, seen: [new Set()] })' },
    /:4: setup gave what is no JSON: state.seen\[0\] is .*Set/,
  ],
  [
    'a Map in a frozen state',
    { setup: '() => Object.freeze({ total: 0, seat: 0, by: new Map() })' },
    /state.by is .*Map/,
  ],
  [
    'NaN',
    { apply: '(state) => ({ ...state, total: state.total + state.step })' },
    /:7: apply .* state.total is NaN/,
  ],
  [
    'a state that holds itself',
    { setup: '() => { const state = {}; state.self = state; return state; }' },
    /nested without end/,
  ],
  ['a promise', { apply: `async (state, step) => (${NEXT})` }, /:7: apply .* Promise/],
  [
    'an action that is a function',
    { choices: '() => [() => 1]' },
    /:6: choices .* choices\[0\] is a function/,
  ],
  [
    'Math.random',
    { apply: `(state, step) =>\n(Math.random(), ${NEXT})` },
    /:8: apply takes luck from outside chance, with Math.random/,
  ],
  [
    'the clock',
    { setup: '() => ({ total: Date.now() % 2, seat: 0 })' },
    /:4: setup takes luck from outside chance, with the clock/,
  ],
  [
    'luck by a way round',
    { apply: `(state, step) => ({ ...${NEXT}, x: globalThis.Math.random() })` },
    /:7: apply gave two results/,
  ],
  [
    'a variable outside the state',
    { apply: `(state, step) => ({ ...${NEXT}, id: ++ids })` },
    /:7: apply gave two results/,
  ],
  [
    'a turn with no choice',
    { choices: '(view) => (view.total === 3 ? [] : [1, 2])' },
    /:6: choices gave no choice/,
  ],
  [
    'a game that grows for ever',
    { actor: '() => 0', apply: "(state) => ({ log: `${state.log}${'x'.repeat(999)}` })" },
    /:5: actor .* never to end/,
  ],
  [
    'an error in a helper',
    { apply: '(state) => fail(state)' },
    /:11: apply threw TypeError: Cannot read properties of undefined/,
  ],
  ['a thrown text', { scores: "() => { throw 'oops'; }" }, /:8: scores threw 'oops'/],
  [
    'a recursion without end',
    { apply: 'function again(state) { return again(state); }' },
    /:7: apply threw RangeError/,
  ],
  [
    'a missing return',
    { apply: '(state) => { ({ ...state }); }' },
    /:7: apply gave nothing. Is a "return" missing/,
  ],
  ['a seat that is not there', { actor: '() => 2' }, /:5: actor gave 2. It must give a seat from 0 to 1/],
  ['too few scores', { scores: '() => [1]' }, /:8: scores gave \[ 1 \], not a list of 2 numbers/],
  [
    'a die without sides',
    { apply: '(state, step, chance) => chance.die()' },
    /:7: apply called chance.die\(undefined\)/,
  ],
  ['a pick from nothing', { setup: '(_, { pick }) => pick([])' }, /:4: setup called chance.pick\(\[\]\)/],
  [
    'a view that fails the public',
    { view: '(state, seat) => ({ ...state, hand: [[1], [2]][seat].length })' },
    /:9: view threw TypeError/,
  ],
  [
    'a sample of another view',
    { view: '(state) => state', sample: '(view) => ({ ...view, total: 0 })' },
    /:10: sample does not give its view back/,
  ],
  ['a board that is no text', { show: '(view) => view' }, /:9: show gave .*, not text/],
  [
    'a bot that takes no choice',
    { bots: '{\nbold: () => 3 }' },
    /:10: bots.bold chose 3, which is not among its choices: \[ 1, 2 \]/,
  ],
])('%s is found, with its line', (_, changes, message) => {
  const { faults } = checked(changes, 'let ids = 0;\nconst fail = (state) => state.hand.length;');
  expect(faults.map((fault) => fault.message)).toEqual([expect.stringMatching(message)]);
  expect(faults[0].message).toMatch(/^my games\/count\.js:\d+: [^\n]+$/);
});

test('a game that goes round for ever is found', () => {
  const { games, faults } = checked({ setup: '() => 0', actor: '() => 0', apply: '() => 0' });
  expect([games, faults[0].message]).toEqual([
    1,
    expect.stringContaining('still gave a seat after 100,000 steps'),
  ]);
});

test.each([
  'while (true);',
  'for (;;) try { step++; } catch {}',
  'do step++; while (step > 0);',
  'again: for (;;) for (const x of [1]) continue again;',
])('the loop "%s" is stopped, and its line named', (loop) => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 50));
  const { faults } = checked({ apply: `(state, step) => {\n${loop} }` });
  clock.mockRestore();
  expect(faults[0].message).toMatch(/:8: apply was still in this loop after 5 seconds/);
});

test('a fault comes with the shortest steps to it, its settings and the last state', () => {
  const { faults } = checked({
    settings: "{ mode: { default: 'calm', values: ['calm', 'wild'] } }",
    setup: '({ settings }) => ({ total: 0, seat: 0, mode: settings.mode })',
    apply: `(state, step, chance) => (chance.die(1), state.mode === 'wild' && state.total === 2 ? state.x.y : { ...state, ...${NEXT} })`,
  });
  expect(faults).toMatchObject([
    {
      seats: 2,
      settings: ['mode=wild'],
      steps: [{ seat: 0, action: 2, luck: 'threw 1' }, { seat: 1 }],
      state: { total: 2 },
    },
  ]);
});

test('a misspelt member is noted, since a lost view would show every secret', () => {
  expect(checked({ veiw: '(state) => state' }).notes).toEqual([
    expect.stringMatching(/:9: veiw .* Did you mean view\?/),
  ]);
});
