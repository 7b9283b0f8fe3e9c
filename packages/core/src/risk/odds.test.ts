import { expect, test } from 'vitest';
import { givenDice, range } from '../index.ts';
import reference from './fixtures/odds.json';
import { battleLosses, battleOdds, MOST_EXACT_ARMIES, risk, throwOdds } from './index.ts';
import { Scene } from './testing/index.ts';

test.each(reference.singleRoll)(
  'every throw of %i against %i, through the rules',
  (attack, defend, counts) => {
    const { state } = new Scene({ phase: 'attack', armies: [{ A1: 9 }, { B1: 9 }] }).play({
      type: 'attack',
      from: 'A1',
      to: 'B1',
      dice: attack,
    });
    const byAttackerLosses = counts.map(() => 0);
    for (const code of range(6 ** (attack + defend))) {
      const faces = range(attack + defend).map((die) => (Math.floor(code / 6 ** die) % 6) + 1);
      const [source, target] = risk.apply(
        state,
        { type: 'defend', dice: defend },
        givenDice(faces),
      ).territories;
      if (18 - source.armies - target.armies === Math.min(attack, defend))
        byAttackerLosses[9 - source.armies]++;
    }
    expect(byAttackerLosses).toEqual(counts);
    expect(throwOdds(attack, defend).map(({ count }) => count)).toEqual(counts);
  },
);

test('dice are paired off from the highest, and the attacker loses ties', () => {
  expect(battleLosses([2, 6, 3], [3, 5])).toEqual({ attackerLoses: 1, defenderLoses: 1 });
});

test('whole battles match odds worked out in exact fractions', () => {
  for (const [attackers, defenders, conquer, attackersLeft] of reference.battles) {
    const odds = battleOdds(attackers, defenders);
    expect(odds.exact).toBe(true);
    expect(odds.conquer).toBeCloseTo(conquer, 12);
    expect(odds.attackersLeft).toBeCloseTo(attackersLeft, 11);
  }
  expect(battleOdds(1, 1).defendersLeft).toBeCloseTo(21 / 36, 12);
  expect(battleOdds(0, 5000)).toEqual({ conquer: 0, attackersLeft: 0, defendersLeft: 5000, exact: true });
});

test('the estimate goes on from where the exact table stops', () => {
  for (const attackers of [1, 300, 780, 820, 850, 880, 930, 1000]) {
    const [before, last, next] = [-1, 0, 1].map((more) => battleOdds(attackers, MOST_EXACT_ARMIES + more));
    expect([last.exact, next.exact]).toEqual([true, false]);
    for (const [key, error] of Object.entries({ conquer: 0.002, attackersLeft: 1, defendersLeft: 1 })) {
      expect(Math.abs(next[key] - (2 * last[key] - before[key]))).toBeLessThan(error);
    }
  }
});

test('a million armies', () => {
  expect(battleOdds(999_999, 1_000_000).conquer).toBe(1);
  expect(battleOdds(999_999, 1).attackersLeft).toBeGreaterThan(999_997);
  expect(battleOdds(3, 1_000_000)).toMatchObject({ conquer: 0, attackersLeft: 0, exact: false });
});
