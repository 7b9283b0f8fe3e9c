import { examine, reviewOf, SolverCache, tableFrom } from '@parlor/ai';
import { coachSuite } from '@parlor/ai/testing';
import { Match, playOut, range, Stream, sum } from '@parlor/core';
import { anyBots, setupFor } from '@parlor/core/testing';
import { inlinePool } from '@parlor/platform';
import { RUN_FOLDER } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { compileGame, defineGame } from '../definition.ts';
import { evaluate } from '../module.ts';
import { FileRules } from '../rules.ts';
import { countingGame, GAME_FILES, gameIn } from '../testing/index.ts';
import { explore } from './graph.ts';
import { findValues } from './values.ts';

const cache = new SolverCache({ folder: RUN_FOLDER, pool: inlinePool });
const SMALL = { states: 1000, edges: 10_000, calls: 100_000 };

async function solved(game, set = []) {
  const setup = setupFor(game, { seats: 2, set });
  const spec = game.solver.table(setup.settings).value;
  const tables = await cache.load([spec]);
  return { ...game.solver.report(setup.settings, tableFrom(tables, spec)).json, setup, tables };
}

/** A node is a seat with its moves, each a list of equally likely nodes. "win", "loss" and "draw" are the ends. */
const graphGame = (nodes) => ({
  name: 'graph',
  seats: 2,
  setup: () => 0,
  actor: (at) => nodes[at]?.[0],
  choices: (at) => range(nodes[at].length - 1),
  apply: (at, move, chance) => chance.pick(nodes[at][move + 1]),
  scores: (at) => [Number(at === 'win'), Number(at === 'loss')],
});

function valueOf(object, limits = SMALL) {
  const graph = explore(new FileRules(object, { path: 'game', lineOf: () => 1 }), {}, () => {}, limits);
  findValues(graph, () => {});
  return (graph.values[0] + 1) / 2;
}

/** Tries every pair of fixed strategies, among which both seats have a best one. */
function byBruteForce(nodes) {
  const strategies = (seat) =>
    nodes.reduce(
      (all, [own, ...moves], at) =>
        own === seat ? all.flatMap((rest) => moves.map((move) => ({ ...rest, [at]: move }))) : all,
      [{}],
    );
  const play = (moves) => {
    const ends = { win: 1, loss: -1, draw: 0 };
    const values = nodes.map(() => 0);
    for (let step = 0; step < 400; step++)
      for (let at = 0; at < nodes.length; at++)
        values[at] = sum(moves[at].map((to) => ends[to] ?? values[to])) / moves[at].length;
    return (values[0] + 1) / 2;
  };
  return Math.max(
    ...strategies(0).map((first) =>
      Math.min(...strategies(1).map((second) => play({ ...first, ...second }))),
    ),
  );
}

test('endless play is a draw, even where a gamble looks good until its losses come in', () => {
  // The first seat may wait, or win two in five at once and be led round to a loss in the rest.
  const nodes = [
    [0, [0], ['win', 'win', 1, 1, 1]],
    [1, [2]],
    [1, [1, 1, 1, 'loss'], [0]],
  ];
  expect(valueOf(graphGame(nodes))).toBeCloseTo(0.5, 9);
});

test('small games full of cycles have the values that trying every strategy gives', () => {
  for (const seed of range(250)) {
    const random = new Stream(seed, 0);
    const next = () => ['win', 'loss', 'draw'][random.below(12)] ?? random.below(5);
    const nodes = range(5).map(() => [
      random.below(2),
      ...range(1 + random.below(2)).map(() => range(1 + random.below(2)).map(next)),
    ]);
    expect(valueOf(graphGame(nodes)), JSON.stringify(nodes)).toBeCloseTo(byBruteForce(nodes), 4);
  }
});

test('master makes headway where going round in circles is worth as much', async () => {
  const game = defineGame(
    graphGame([
      [0, [0], [1]],
      [0, [0], [1], [1, 2]],
      [0, [0], ['win']],
    ]),
  );
  const { setup, tables } = await solved(game);
  const match = new Match(game, setup);
  const master = game.bots.at(-1).create(match.terms, 0, tables);
  expect(playOut(match, [master, master])).toMatchObject({ places: [1, 2], cutOff: false });
});

test("three men's morris is won from the centre, and else a draw that master never loses", async () => {
  const game = gameIn(GAME_FILES.morris);
  expect((await solved(game, ['centre=open'])).value).toBe(1);
  const { value, setup, tables } = await solved(game);
  expect(value).toBe(0.5);
  for (const seed of range(20)) {
    const match = new Match(game, { ...setup, seed });
    const seat = seed % 2;
    const bots = anyBots(match).with(seat, game.bots.at(-1).create(match.terms, seat, tables));
    expect(playOut(match, bots).places[seat]).toBe(1);
  }
});

const luckOnly = (win) => ({
  ...graphGame([[0, []]]),
  apply: (_, __, chance) => (win(chance) ? 'win' : 'loss'),
});

test.each([
  ['two dice', ({ die }) => die(6) + die(6) === 7, 1 / 6],
  ['a shuffle', ({ shuffle }) => shuffle([0, 1, 2, 3]).every((item, place) => item !== place), 9 / 24],
  ['a pick from a list with repeats', ({ pick }) => pick([true, true, false]), 2 / 3],
  ['a die that is thrown only sometimes', ({ die }) => die(2) === 1 || die(10) === 1, 0.55],
  [
    'a die that is thrown again on a 1',
    function again({ die }) {
      const face = die(6);
      return face === 1 ? again({ die }) : face === 6;
    },
    1 / 5,
  ],
])('it finds the odds of %s', (_, win, chance) => {
  expect(valueOf(luckOnly(win))).toBeCloseTo(chance, 12);
});

test('a game past a limit is refused with the reason', () => {
  const endless = { ...graphGame([]), actor: () => 0, choices: () => [0], apply: (at) => at + 1 };
  expect(() => valueOf(endless)).toThrow(/too large to solve: .* limit of 1,000 states/);
  expect(() => valueOf({ ...endless, apply: (_, __, { die }) => die(500) })).toThrow(/10,000 steps between/);
  expect(() => valueOf(luckOnly(({ shuffle }) => shuffle(range(52))[0]))).toThrow(
    /apply has more outcomes than/,
  );
});

test.each([
  [
    '(state, step) => {\nif (state.total === 4) state.seat = 7; return { total: state.total + step, seat: 0 }; }',
    /:8: apply changes the state in place/,
  ],
  ['(state) => ({ ...state, seen: new Set() })', /:7: apply gave what is no JSON/],
  ['(state) => Math.random()', /:7: apply takes luck from outside chance/],
])("an author's mistake in the solver names its line", (apply, message) => {
  const { exported, origin } = evaluate(countingGame({ apply }));
  expect(() => explore(new FileRules(exported, origin), {}, () => {}, SMALL)).toThrow(message);
});

test('a table is kept by the source and the settings, and an object has its own', async () => {
  const keyOf = (game, settings = {}) => game.solver.table(settings).value.key;
  const pig = gameIn(GAME_FILES.pig);
  expect(keyOf(pig, { goal: 10 })).toBe(keyOf(gameIn(GAME_FILES.pig), { goal: 10 }));
  expect(keyOf(pig, { goal: 10 })).not.toBe(keyOf(pig, { goal: 11 }));
  expect(keyOf(compileGame(countingGame()))).not.toBe(keyOf(compileGame(countingGame({}, '//'))));
  for (const chance of [0, 1]) expect((await solved(defineGame(luckOnly(() => chance)))).value).toBe(chance);
});

test('a review tells [1, 2] from [2, 1], and ends on a forfeit', async () => {
  const game = defineGame({
    ...graphGame([[0], [1]]),
    choices: () => [
      [1, 2],
      [2, 1],
    ],
    apply: (at, [from]) => (from === 1 ? 'win' : at + 1),
  });
  const { setup, tables } = await solved(game);
  const match = new Match(game, setup);
  const steps = examine(
    game.coach,
    match,
    [
      { seat: 0, action: [2, 1] },
      { seat: 1, fault: 'Late.' },
    ],
    tables,
  );
  const { decisions, accounts } = reviewOf(game.coach.scale, game.coach.opening(match.terms, tables), steps);
  expect([decisions[0].cost, accounts[0].result]).toEqual([0.5, 1]);
});

const pig = gameIn(GAME_FILES.pig);
coachSuite(pig, pig.coach, cache, [
  { seats: 2, set: ['goal=15'], games: 4, solved: ({ outcome }) => outcome.places.map((place) => 2 - place) },
]);
