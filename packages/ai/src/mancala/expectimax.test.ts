import { choicesAt, mancala, openingOf } from '@parlor/core/mancala';
import { expect, test } from 'vitest';
import { noEndings } from './endings.ts';
import { Expectimax } from './expectimax.ts';
import { briefProver, UNLIMITED } from './prover.ts';
import { rowsOf, rulesAt } from './rows.ts';

const settings = { ...mancala.settings.defaults, mode: 'arcade' };
const viewWith = (position) => ({
  ...openingOf(settings, { row: [0, 2, 1, 3, 0, 1], store: 17 }),
  ...position,
});
const actionsAt = (view) => choicesAt(view).map(({ action }) => action);

test('special stones are weighed by their chances', () => {
  // Only Reverse keeps the stone out of the store, so doubling it gains a point 29 times in 30.
  const view = viewWith({
    south: [0, 0, 0, 0, 0, 1],
    north: [0, 0, 0, 0, 0, 1],
    powerUps: [['double-points'], []],
  });
  const [plain, doubled] = new Expectimax(20_000).values(view, actionsAt(view), false);
  expect(plain).toBeCloseTo(0, 1);
  expect(doubled - plain).toBeCloseTo(29 / 30, 2);
});

test('without luck it finds the exact value, and says so', () => {
  const rows = { south: [0, 0, 1, 0, 2, 1], north: [0, 0, 0, 1, 0, 1] };
  const view = viewWith({ ...rows, mode: 'traditional', powerUps: [[], []] });
  const prover = briefProver(noEndings(rulesAt(view)));
  prover.nodes = UNLIMITED;
  const search = new Expectimax(200_000);
  expect(Math.max(...search.values(view, actionsAt(view), false))).toBe(prover.solve(rowsOf(view)));
  expect(search.open).toBe(false);
});

test('a search that runs out is an estimate', () => {
  const search = new Expectimax(5000);
  const view = viewWith({});
  expect(search.values(view, actionsAt(view), false).every(Number.isFinite)).toBe(true);
  expect(search.open).toBe(true);
});
