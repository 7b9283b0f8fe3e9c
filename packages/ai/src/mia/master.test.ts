import { Match, playOut, range } from '@parlor/core';
import { mia, rankOf } from '@parlor/core/mia';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { bluffer, honest, sceptic } from './bots.ts';
import { equilibrium } from './equilibrium.ts';
import { isRead, styleFrom } from './habits.ts';
import { master } from './master.ts';
import { emptyMemory, remember } from './memory.ts';
import { solutionFor } from './solution.ts';
import { played } from './testing/duel.ts';

/** The first seat's memory after watching a game. */
function memoryOf(kinds, rounds) {
  const match = new Match(mia, setupFor(mia, { seats: kinds.length, set: [`rounds=${rounds}`] }));
  const events = match.latestEvents(0);
  match.listen(() => events.push(...match.latestEvents(0)));
  playOut(
    match,
    kinds.map((kind, seat) => kind.create(match.terms, seat)),
  );
  return events.reduce(remember, emptyMemory(0, kinds.length, mia.settings.defaults));
}

test('without evidence, master makes the moves of equilibrium', () => {
  expect(played([master, sceptic], 3).steps).toEqual(played([equilibrium, sceptic], 3).steps);
});

test('each opponent is read apart, and sound play is not mistaken for a habit', () => {
  const { habits } = memoryOf([equilibrium, honest, equilibrium, bluffer], 1000);
  expect(habits.map(isRead)).toEqual([false, true, false, true]);
});

test('seeing only the lies that were forced does not make a liar of an honest player', () => {
  const checksSmallestRaises = {
    create: () => ({
      decide: (view, random) => {
        const [before, latest] = view.announcements.slice(-2).map(({ value }) => rankOf(value));
        if (view.phase === 'check-or-roll' && latest === before + 1) return { check: true };
        return honest.create().decide(view, random);
      },
    }),
  };
  const { habits } = memoryOf([checksSmallestRaises, honest], 2000);
  const rank = rankOf('62');
  const { lies } = styleFrom(habits[1], solutionFor(2).style);
  expect(lies({ floor: rank, rank, looked: true })).toBeGreaterThan(0.8);
  expect(lies({ floor: 0, rank, looked: true })).toBeLessThan(0.25);
});

test('master goes back to the equilibrium when its reading keeps losing, and later tries again', () => {
  const roundLostBy = (seat) => [
    { type: 'penalised', seats: [seat], reason: 'caught-lying' },
    { type: 'round-started', round: 1, order: [0, 1] },
  ];
  const afterLosing = (memory, rounds) =>
    range(rounds)
      .flatMap(() => roundLostBy(0))
      .reduce(remember, memory);
  const confident = memoryOf([master, honest], 500);
  expect(afterLosing(confident, 90).departing).toBe(true);
  const tries = range(400).filter((rounds) => afterLosing(confident, 110 + rounds).departing);
  expect(tries).toHaveLength(4);
});
