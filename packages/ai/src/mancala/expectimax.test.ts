import { anyAction, Match, range, sum } from '@parlor/core';
import { makeMove, mancala, openingOf, SPECIAL_STONES } from '@parlor/core/mancala';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { noEndings } from './endings.ts';
import { expectimax } from './expectimax.ts';
import { leadOf, shareOf, signOf } from './judge.ts';
import { actionsAt } from './moves.ts';
import { briefProver, UNLIMITED } from './prover.ts';
import { rowsOf, rulesAt } from './rows.ts';

const settings = { ...mancala.settings.defaults, mode: 'arcade' };
const viewWith = (position) => ({
  ...openingOf(settings, { row: [0, 2, 1, 3, 0, 1], store: 17 }),
  ...position,
});
const valuesAt = (view, limits) => expectimax(view, actionsAt(view), limits);

function guess(view) {
  if (view.toMove === null) return leadOf(view);
  const { own, other } = rowsOf(view);
  const left = sum([...own, ...other]);
  const move = view.mode === 'kalah' ? 2 : Math.min(left ** 3 / 2700, 0.8 * left);
  const movers = 0.7 * (move + 0.25 * (sum(own) - sum(other))) + shareOf(view.inForce) * left;
  const held = shareOf(view.powerUps[0]) - shareOf(view.powerUps[1]);
  return leadOf(view) + signOf(view) * movers + held * left;
}

/** The same search over the engine's own moves, with nothing cut. */
function plainValues(view, depth) {
  const after = (next, left) => {
    const rest = left - (next.freeMove ? 1 : 2);
    if (next.toMove === null || rest <= 0) return signOf(view) * guess(next);
    return (next.freeMove ? 1 : -1) * Math.max(...plainValues(next, rest));
  };
  return actionsAt(view).map((action) => {
    const plain = after(makeMove(view, action), depth);
    if (view.mode !== 'arcade') return plain;
    return (
      0.9 * plain + sum(SPECIAL_STONES.map((stone) => after(makeMove(view, action, stone), depth - 5))) / 30
    );
  });
}

test.each(['mode=arcade', 'mode=traditional', 'mode=kalah', 'mode=kalah capture=always'])(
  'with %s it agrees with a plain search, on every board',
  (rules) => {
    for (const index of range(16)) {
      const set = `${rules} holes=${1 + (index % 8)} stones=${index < 8 ? 2 : 8} opening=random`.split(' ');
      const match = new Match(mancala, setupFor(mancala, { set, seed: index + 1 }));
      while (match.actor !== undefined) {
        const view = match.view(0);
        const { values } = valuesAt(view, { budget: 1_000_000, mostDepth: 3 });
        const gaps = plainValues(view, 3).map((value, action) => Math.abs(value - values[action]));
        expect(Math.max(...gaps)).toBeLessThan(1e-9);
        match.play(anyAction(mancala, match.choices(), match.luckOf(match.actor)));
      }
    }
  },
);

test('special stones are weighed by their chances', () => {
  // Only Reverse keeps the stone out of the store, so doubling it gains a point 29 times in 30.
  const view = viewWith({
    south: [0, 0, 0, 0, 0, 1],
    north: [0, 0, 0, 0, 0, 1],
    powerUps: [['double-points'], []],
  });
  const [plain, doubled] = valuesAt(view, { budget: 20_000 }).values;
  expect(plain).toBeCloseTo(0, 1);
  expect(doubled - plain).toBeCloseTo(29 / 30, 2);
});

test('without luck it finds the exact value, and says so', () => {
  const rows = { south: [0, 0, 1, 0, 2, 1], north: [0, 0, 0, 1, 0, 1] };
  const view = viewWith({ ...rows, mode: 'traditional', powerUps: [[], []] });
  const prover = briefProver(noEndings(rulesAt(view)));
  prover.nodes = UNLIMITED;
  const { values, exact } = valuesAt(view, { budget: 200_000 });
  expect(Math.max(...values)).toBe(prover.solve(rowsOf(view)));
  expect(exact).toBe(true);
});

test('a search that runs out is an estimate', () => {
  const { values, exact } = valuesAt(viewWith({}), { budget: 5000 });
  expect(values.every(Number.isFinite)).toBe(true);
  expect(exact).toBe(false);
});
