import { announce, lowestAbove, rankOf, ROLL, VALUES } from '@parlor/core/mia';
import { expect, test } from 'vitest';
import { bluffer, botPlaying, honest, randomBot, sceptic } from './bots.ts';
import { equilibrium } from './equilibrium.ts';
import { master } from './master.ts';
import { gain, played } from './testing/duel.ts';

const blind = {
  name: 'a blind player',
  create: () => ({
    decide: ({ phase, standing }) =>
      phase === 'check-or-roll' ? ROLL : announce(VALUES[Math.max(rankOf(standing) + 1, rankOf('61'))]),
  }),
};
const miser = {
  name: 'one who claims as little as he can',
  create: () => botPlaying({ checks: () => false, announces: (_, standing) => lowestAbove(standing) }),
};

test.each([honest, sceptic, bluffer, randomBot])('master gains 0.15 a round on $name', (opponent) => {
  expect(gain([master, opponent], 1000)).toBeGreaterThan(0.15);
});

test.each([blind, miser])('equilibrium and master beat $name', (opponent) => {
  expect(gain([equilibrium, opponent], 2000)).toBeGreaterThan(0.05);
  expect(gain([master, opponent], 500)).toBeGreaterThan(0.3);
});

test('master holds its own against equilibrium', () => {
  expect(gain([master, equilibrium], 20_000)).toBeGreaterThan(-0.02);
});

test('master follows an opponent who changes his habits', () => {
  const turncoat = {
    create: () => {
      const bots = [honest.create(), bluffer.create(), sceptic.create()];
      return { decide: (view, random) => bots[Math.floor(view.round / 300) % 3].decide(view, random) };
    },
  };
  expect(gain([master, turncoat], 1800)).toBeGreaterThan(0.25);
});

test('master comes first at a mixed table', () => {
  const table = [master, equilibrium, honest, sceptic, bluffer, randomBot];
  expect(played(table, 1500).outcome.places[0]).toBe(1);
});
