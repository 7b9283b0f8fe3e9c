import { farkle } from '@parlor/core/farkle';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { scratchStore } from '../testing/index.ts';
import { duelTable } from './duel-table.ts';
import { plannerOf } from './planner.ts';
import { farkleSolver } from './solver.ts';
import { inSteps } from './steps.ts';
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

// The slow cases start from the table itself: where that is wrong, the iteration moves away from it.
test.each([
  [['target=750'], 'scratch'],
  [['target=500', 'minimum=350', 'combos=all'], 'scratch'],
  [['target=1500', 'minimum=750', 'combos=all'], 'the table'],
  [['target=500', 'minimum=1000', 'combos=six-of-a-kind,straight'], 'the table'],
  [['target=1000', 'final-round=on'], 'the table'],
  [['target=500', 'final-round=on', 'minimum=350', 'combos=all'], 'the table'],
])('with %j a plain value iteration from %s agrees at every pair of scores', async (set, start) => {
  const settings = settingsOf(set);
  const { duel } = await plannerFor(settings);
  const plain = plainSolver(settings);
  const solved = (mine, theirs) => duel.chance(inSteps(mine), inSteps(theirs));
  const chance = plain.duel(start === 'scratch' ? () => 0.5 : solved);
  for (const mine of plain.scores)
    for (const theirs of plain.scores) expect(solved(mine, theirs)).toBeCloseTo(chance(mine, theirs), 8);
});

test.each([[['target=2000']], [['target=1500', 'minimum=750', 'combos=all']]])(
  'with %j it agrees on the fewest turns alone',
  async (set) => {
    const settings = settingsOf(set);
    const { solitaire } = await plannerFor(settings);
    expect(solitaire.turnsFrom(0)).toBeCloseTo(plainSolver(settings).solitaire(), 8);
  },
);

test('each setting but the penalty has its own table, and the penalty is not called solved', () => {
  const sets = [[], ['target=500'], ['minimum=500'], ['final-round=on'], ['combos=straight'], ['combos=all']];
  expect(new Set(sets.map((set) => duelTable(settingsOf(set)).key)).size).toBe(sets.length);
  const penalty = settingsOf(['three-farkles=on']);
  expect(duelTable(penalty).key).toBe(duelTable(settingsOf([])).key);
  expect(farkleSolver.table(penalty).reason).toMatch(/not solved with three-farkles=on/);
});
