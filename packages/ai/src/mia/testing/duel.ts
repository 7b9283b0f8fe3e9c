import { Match, playOut, sum } from '@parlor/core';
import { mia } from '@parlor/core/mia';
import { setupFor } from '@parlor/core/testing';

/** Plays so many rounds through the referee. */
export function played(kinds, rounds, seed = 1, set = []) {
  const match = new Match(
    mia,
    setupFor(mia, { seats: kinds.length, seed, set: [`rounds=${rounds}`, ...set] }),
  );
  playOut(
    match,
    kinds.map((kind, seat) => kind.create(match.terms, seat)),
  );
  return match;
}

/** What the first bot gains a round on the average of the others. */
export function gain(kinds, rounds, seed) {
  const [own, ...others] = played(kinds, rounds, seed).outcome.scores;
  return (own - sum(others) / others.length) / rounds;
}
