import { Match, PERSON, playOut, recordOf } from '@parlor/core';
import { GAMES } from '@parlor/core/testing/games';
import { anyBots, quickSetup } from '../../../core/src/testing/setups.ts';
import { type Database, type SeatedProfiles, startGame } from '../index.ts';

/** A short game of random moves between two people. This file loads without the test runner. */
export function playedRecord(game: string, seed = 1, set?: readonly string[]) {
  const setup = quickSetup(GAMES[game], set);
  const seats = setup.seats.map((seating) => ({
    ...seating,
    player: PERSON,
    rights: { person: true, cheat: false },
  }));
  const match = new Match(GAMES[game], { ...setup, seats, seed });
  playOut(match, anyBots(match));
  return recordOf(match);
}

/** Stores the first steps of a record, by default all, as a table does. */
export function storeGame(
  database: Database,
  record,
  profiles: SeatedProfiles = [],
  count = record.steps.length,
) {
  const saved = startGame(database, record, profiles);
  addSteps(saved, record, 0, count);
  return saved;
}

export function addSteps(saved, { steps, outcome }, from: number, to = steps.length) {
  for (let index = from; index < to; index++)
    saved.add(steps[index], true, index === steps.length - 1 ? { outcome } : undefined);
}
