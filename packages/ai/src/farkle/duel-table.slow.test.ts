import { farkle } from '@parlor/core/farkle';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { scratchStore } from '../testing/index.ts';
import { duelTable } from './duel-table.ts';
import { plannerOf } from './planner.ts';
import { inSteps } from './steps.ts';
import { plainSolver } from './testing/plain-solver.ts';

const store = scratchStore();
const settingsOf = (set) => setupFor(farkle, { set }).settings;
const plannerFor = async (settings) => plannerOf(settings, await store.load([duelTable(settings)]));

// The slow cases start from the table itself: where that is wrong, the iteration moves away from it.
test.each([
  [['target=750'], 'scratch'],
  [['target=500', 'minimum=350', 'combos=all'], 'scratch'],
  [['target=1500', 'minimum=750', 'combos=all'], 'the table'],
  [['target=500', 'minimum=1000', 'combos=six-of-a-kind,straight'], 'the table'],
  [['target=1000', 'final-round=on'], 'the table'],
  [['target=500', 'final-round=on', 'minimum=350', 'combos=all'], 'the table'],
  [['target=800', 'opening=450', 'minimum=200', 'three-ones=100', 'three-pairs=50'], 'scratch'],
  [['target=1200', 'opening=650', 'three-ones=300', 'four-of-a-kind=4x', 'six-of-a-kind=win'], 'the table'],
  [['target=500', 'opening=2000', 'minimum=1250', 'straight=50', 'five-of-a-kind=100'], 'the table'],
  [['target=500', 'opening=1000', 'final-round=on', 'two-triples=2500', 'six-of-a-kind=win'], 'the table'],
  [['target=500', 'opening=350', 'final-round=on', 'three-pairs=5000', 'six-of-a-kind=8x'], 'the table'],
])('with %j a plain value iteration from %s agrees at every pair of scores', async (set, start) => {
  const settings = settingsOf(set);
  const { duel } = await plannerFor(settings);
  const plain = plainSolver(settings);
  const solved = (mine, theirs) => duel.chance(inSteps(mine), inSteps(theirs));
  const chance = plain.duel(start === 'scratch' ? () => 0.5 : solved);
  for (const mine of plain.scores)
    for (const theirs of plain.scores) expect(solved(mine, theirs)).toBeCloseTo(chance(mine, theirs), 8);
});
