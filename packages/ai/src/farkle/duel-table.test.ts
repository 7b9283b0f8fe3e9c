import { farkle } from '@parlor/core/farkle';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { scratchStore } from '../testing/index.ts';
import { duelTable } from './duel-table.ts';
import { plannerOf } from './planner.ts';
import { farkleSolver } from './solver.ts';
import { plainSolver } from './testing/plain-solver.ts';

const store = scratchStore();
const settingsOf = (set) => setupFor(farkle, { set }).settings;
const plannerFor = async (settings) => plannerOf(settings, await store.load([duelTable(settings)]));

test.each([
  [5000, 0.551415841598],
  [10000, 0.536953031813],
])('at %i the first player wins %f', async (target, chance) => {
  const { duel } = await plannerFor(settingsOf([`target=${target}`]));
  expect(duel.chance(0, 0)).toBeCloseTo(chance, 9);
});

test.each([
  [['opening=500'], 0.548132507],
  [['three-pairs=750', 'straight=2500'], 0.546954158],
])('with %j the first player wins %f', async (set, chance) => {
  const { duel } = await plannerFor(settingsOf(set));
  expect(duel.chance(0, 0)).toBeCloseTo(chance, 8);
});

test.each([
  [['target=2000']],
  [['target=1500', 'opening=650', 'three-ones=300', 'straight=1000']],
  [['target=1500', 'minimum=750', 'combos=all']],
])('with %j it agrees on the fewest turns alone', async (set) => {
  const settings = settingsOf(set);
  const { solitaire } = await plannerFor(settings);
  expect(solitaire.turnsFrom(0)).toBeCloseTo(plainSolver(settings).solitaire(), 8);
});

test('each setting but the penalty has its own table, and the penalty is not called solved', () => {
  const others = farkle.settings.fields.filter(({ key }) => key !== 'three-farkles');
  const sets = [
    [],
    ...others.flatMap(({ key, offered }) => offered.slice(1).map((value) => [`${key}=${value}`])),
  ];
  expect(new Set(sets.map((set) => duelTable(settingsOf(set)).key)).size).toBe(sets.length);
  const penalty = settingsOf(['three-farkles=on']);
  expect(duelTable(penalty).key).toBe(duelTable(settingsOf([])).key);
  expect(farkleSolver.table(penalty).reason).toMatch(/not solved with three-farkles=on/);
});
