import { range, sum } from '@parlor/core';
import { rankOf } from '@parlor/core/mia';
import { expect, test } from 'vitest';
import { BestResponse } from './best-response.ts';
import reference from './fixtures/reference.json' with { type: 'json' };
import { MIA_RANK, RANKS } from './ranks.ts';
import { solutionFor } from './solution.ts';
import { exploitabilityOf } from './solver.ts';

test.each(Object.entries(reference.rollerValueAgainst))(
  'a roll against %s is worth %f',
  (standing, value) => {
    const floor = standing === 'none' ? 0 : rankOf(standing) + 1;
    expect(solutionFor(2).stages[floor].values[0]).toBeCloseTo(value, 12);
  },
);

test('the two-player strategy cannot be exploited', () => {
  expect(exploitabilityOf(solutionFor(2).stages)).toBeLessThan(1e-12);
});

test.each(Object.entries(reference.bestResponseToCheckingFrom))(
  'the truth or the smallest lie, with checks from %s, can be exploited by %f',
  (from, gain) => {
    const tactics = RANKS.map((floor) => ({
      announce: RANKS.map((roll) => RANKS.map((claim) => Number(claim === Math.max(roll, floor)))),
      check: RANKS.map((claim) => Number(claim >= rankOf(from))),
    }));
    expect(exploitabilityOf(tactics)).toBeCloseTo(gain, 12);
  },
);

test('checking by the last announcement alone can be exploited', () => {
  const { stages } = solutionFor(2);
  expect(
    exploitabilityOf(stages.map(({ announce }) => ({ announce, check: stages[0].check }))),
  ).toBeGreaterThan(0.1);
});

const TABLES = [...range(63).map((index) => [index + 2, index + 2]), [2, 12], [3, 12], [5, 64]];

const FIXED_TABLES = [2, 3, 4, 5, 6, 8, 12].flatMap((playing) => [
  [playing, playing, 1],
  [playing, playing, 12],
  [playing, 12, 12],
]);

test.each([...TABLES.map((table) => [...table, 0]), ...FIXED_TABLES])(
  'with %i playing of %i and %i rounds to follow in a fixed order, nobody gains by any other move',
  (playing, seats, ahead) => {
    const solution = solutionFor(playing, seats, ahead);
    const response = new BestResponse(solution.stakes, () => solution.style);
    const gains = solution.stages.flatMap(({ values }, floor) =>
      values.map((_, place) => response.rolling(place, floor) - values[(playing - place) % playing]),
    );
    expect(Math.max(...gains.map(Math.abs))).toBeLessThan(1e-12);
  },
);

test.each([2, 3, 6, 64])(
  'with %i playing, the chances are chances and the values add up to nothing',
  (playing) => {
    const solution = solutionFor(playing);
    solution.stages.forEach(({ announce, check, values }, floor) => {
      expect([...announce.flat(), ...check].every((chance) => chance >= 0 && chance <= 1)).toBe(true);
      for (const chances of announce) expect(sum(chances.slice(floor))).toBeCloseTo(1, 12);
      expect(check[MIA_RANK]).toBe(1);
      expect(sum(values)).toBeCloseTo(0, 12);
    });
  },
);

test('two play alike when the loser starts the next round, and three do not', () => {
  const change = (playing) => {
    const [drawn, fixed] = [0, 12].map((ahead) =>
      solutionFor(playing, playing, ahead).stages.flatMap(({ announce, check }) => [
        ...announce.flat(),
        ...check,
      ]),
    );
    return Math.max(...drawn.map((chance, index) => Math.abs(chance - fixed[index])));
  };
  expect(change(2)).toBeLessThan(1e-9);
  expect(change(3)).toBeGreaterThan(0.01);
});

test('going blind is never right for two players, but is for three against 53', () => {
  expect(solutionFor(2).stages.every(({ blindClaim }) => blindClaim === undefined)).toBe(true);
  expect(solutionFor(3).stages[rankOf('54')].blindClaim).toBe(rankOf('54'));
});
