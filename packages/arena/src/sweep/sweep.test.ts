import { SolverCache } from '@parlor/ai';
import { range } from '@parlor/core';
import { inlinePool } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { solveGame } from '../coaching/index.ts';
import { compileGame } from '../game-files/definition.ts';
import { countingGame } from '../game-files/testing/index.ts';
import { poolExecutor } from '../runs/index.ts';
import { runOf, runTournament } from '../runs/testing/index.ts';
import { GAMES } from '../testing/index.ts';
import { planSweep, readSweep, solveSweep, sweepAsJson, withMapsVaried } from './index.ts';
import { gridFor, planned, played, sweepOf } from './testing/index.ts';

const executor = poolExecutor(inlinePool);
const SHORT = { set: ['target=1000'] };
const withGoal = compileGame(
  countingGame({
    settings: '{ goal: { default: 6, min: 1, max: 20 } }',
    setup:
      "({ settings: { goal } }) => { if (goal === 13) throw new Error('unlucky'); return { goal, total: 0, seat: 0 }; }",
    actor: '(state) => (state.total >= state.goal ? undefined : state.seat)',
    apply: '(state, step) => ({ ...state, total: state.total + step, seat: 1 - state.seat })',
  }),
);

test('a cell is the tournament of its settings, with a seed for each game among copies', async () => {
  const { cells, varied } = await played(sweepOf('farkle', 'seats=2,3 minimum=0,500', SHORT));
  expect(varied).toEqual(['seats', 'minimum']);
  expect(cells.map(({ values }) => Object.values(values).join())).toEqual(['2,0', '2,500', '3,0', '3,500']);
  const settings = { ...GAMES.farkle.settings.defaults, target: 1000, minimum: 500 };
  const run = runOf('farkle', range(3).fill('greedy'), {
    settings,
    gamesEach: 60,
    seed: 3,
    independent: true,
  });
  const { bySeat, turns, standings } = await runTournament(run, { executor });
  expect(cells[3]).toMatchObject({ games: 60, bySeat, turns });
  expect(standings).toMatchObject(cells[3].standings);
  expect(cells[3].distinctGames).toBeGreaterThan(55);
});

test('different bots rotate through the seats on one seed', () => {
  const { cells } = sweepOf('farkle', 'seats=2,3', { players: ['greedy', 'cautious'] });
  expect(cells[0].run.independent).toBe(false);
  expect(cells[1].refused).toMatch(/3 seats need at least 3 players/);
});

test('a refused cell has its reason, and the others are played', async () => {
  const { cells, finished } = await played(sweepOf('farkle', 'seats=1,9 minimum=0,x', SHORT));
  expect(finished).toBe(true);
  expect(cells[0]).toMatchObject({ seats: 1, games: 60, draws: 0 });
  expect(cells[0].meanScoreInterval[0]).toBeGreaterThan(1000);
  expect(cells[0]).not.toHaveProperty('bySeat');
  expect(cells[1]).toEqual({
    values: { seats: 1, minimum: 'x' },
    refused: expect.stringMatching(/cannot be "x"/),
  });
  expect(cells[2].refused).toBe('Farkle takes 1 to 6 players, not 9.');
});

test('+ joins the parts of a list, and a varied value overrides a set one', () => {
  const { cells } = sweepOf('farkle', 'combos=none,Straight+three-pairs', { set: ['combos=all'] });
  expect(cells.map(({ values }) => values.combos.toSorted())).toEqual([[], ['straight', 'three-pairs']]);
  for (const { values, run } of cells) expect(run.settings.combos).toEqual(values.combos);
});

test.each([
  ['minimun=0', {}, /Did you mean "minimum"/],
  ['map=world', {}, /no key to vary called "map"/],
  ['target=5,000,10,000', {}, /Commas part the values/],
  ['minimum=500,0500', {}, /given twice/],
  ['minimum=0 minimum=500', {}, /varied twice/],
  ['seats=2,3', { seats: 2 }, /both fixed and varied/],
  ['seats=7,8', {}, /Every cell is refused. With seats=7/],
  ['seats=2,3', { set: ['colour=red'] }, /^There is no setting "colour"/],
  [`target=${range(40)} minimum=${range(26)}`, {}, /1,040 cells, and the limit is 1,000/],
  ['seats=2,3', { gamesEach: 6e8 }, /1,200,000,000 games/],
])('%s is refused whole', (vary, options, reason) => {
  expect(planned('farkle', vary, options).reason).toMatch(reason);
});

test('a map that is missing costs only its own cells, and a stored sweep reads back with its maps', async () => {
  const request = sweepOf('risk', 'seats=2', { players: ['random'] });
  const grid = await withMapsVaried(gridFor('risk', 'map=World,atlantis,rome'), scratchFolder());
  const sweep = planSweep({ ...request, ...grid }).value;
  expect(sweep.cells.map(({ run }) => run?.maps.map(({ name }) => name))).toEqual([
    ['world'],
    undefined,
    ['rome'],
  ]);
  expect(sweep.cells[1].refused).toMatch(/no map "atlantis"/);
  const read = readSweep(GAMES.risk, JSON.parse(JSON.stringify(sweepAsJson(sweep)))).value;
  expect([read.id, read.cells]).toEqual([sweep.id, sweep.cells]);
});

test("a game file's own setting is varied, and a set-up that throws refuses its cell", async () => {
  const { cells } = await played(sweepOf(withGoal, 'goal=1,13', { players: ['random'] }));
  expect(cells[0]).toMatchObject({ turns: { mean: 1 }, imbalance: 1 });
  expect(cells[1].refused).toMatch(/unlucky/);
});

test('games without luck stop early and give no verdict, and the next cell is played in full', async () => {
  const { mancala } = GAMES;
  const create = (terms) => ({ decide: (view) => mancala.choices(view, terms)[0].action });
  const game = { ...mancala, bots: [{ name: 'greedy', create }] };
  const sweep = sweepOf(game, 'opening=standard,random', { gamesEach: 100 });
  const { cells, conclusion, fairest } = await played(sweep);
  expect(cells[0]).toMatchObject({ distinctGames: 1, games: 66, turns: { meanInterval: null } });
  expect(cells[0].imbalanceInterval[0]).toBe(0);
  expect(cells[1].games).toBe(100);
  expect(conclusion).toMatch(/^No verdict on 1 cell: the games repeat/);
  expect(fairest).toEqual([]);
});

test('the next cell starts before the last has ended, and the order of the answers changes nothing', async () => {
  const sweep = sweepOf('farkle', 'minimum=0,500', { ...SHORT, gamesEach: 8 });
  const waiting = [];
  const play = (job, signal) =>
    new Promise((resolve) => waiting.push(() => resolve(executor.play(job, signal))));
  const summary = played(sweep, { executor: { size: 2, play } });
  expect(waiting).toHaveLength(8);
  for (const answer of waiting.reverse()) answer();
  expect(await summary).toEqual(await played(sweep));
});

test('a stopped sweep has the cells so far', async () => {
  const stop = new AbortController();
  const listenersOf = (_, place) => ({ onBatch: () => place === 1 && stop.abort() });
  const summary = await played(sweepOf('farkle', 'minimum=0,500,1000', SHORT), {
    signal: stop.signal,
    listenersOf,
  });
  expect([summary.finished, ...summary.cells.map(({ games }) => games)]).toEqual([false, 60, 2, 0]);
});

test('an exact cell has the value that solving gives', async () => {
  const dependencies = {
    pool: inlinePool,
    tables: new SolverCache({ folder: scratchFolder(), pool: inlinePool }),
  };
  // The first player loses just where the goal is a multiple of three.
  const counting = await solveSweep(gridFor(withGoal, 'goal=3,4,13'), withGoal.solver, dependencies);
  expect(counting.cells.map(({ value }) => value)).toEqual([0, 1, undefined]);
  const { farkle } = GAMES;
  const { cells, fairest } = await solveSweep(
    gridFor('farkle', 'target=1000,2000 three-farkles=off,on'),
    farkle.solver,
    dependencies,
  );
  const { json } = await solveGame(
    farkle,
    farkle.solver,
    { ...farkle.settings.defaults, target: 1000 },
    dependencies,
  );
  expect(cells[0]).toEqual({ values: { target: 1000, 'three-farkles': 'off' }, value: json.value });
  expect(cells[1]).toHaveProperty('refused');
  expect(fairest).toEqual([cells[2].values]);
});
