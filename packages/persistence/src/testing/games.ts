import { Match, PERSON, playOut, recordOf } from '@parlor/core';
import { GAMES } from '@parlor/core/testing/games';
import { anyBots, quickSetup } from '../../../core/src/testing/setups.ts';
import { type Database, ownProfile, type SeatedProfiles, startGame } from '../index.ts';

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

/** Stores a result alone, with no moves to replay. The table has profiles and players' names, by default the winner first. */
export function storeRanking(database: Database, game: string, table, options = {}) {
  const { places = table.map((_, seat) => seat + 1), cutOff = false, settings = {} } = options;
  const seats = table.map((entry, seat) => {
    const player = typeof entry === 'string' ? entry : PERSON;
    const name = typeof entry === 'string' ? `${entry} ${seat}` : ownProfile(database, entry).username;
    return { name, player, rights: { person: player === PERSON, cheat: player === 'cheater' } };
  });
  const profiles = table.map((entry) => (typeof entry === 'string' ? undefined : entry));
  const saved = startGame(database, { game, settings, seats }, profiles);
  saved.add({ seat: 0 }, false, { outcome: { places, scores: places.map(() => 0), turns: 1, cutOff } });
  return saved;
}
