import { sum } from '@parlor/core';
import { expect, test } from 'vitest';
import { CONTESTS, sharesAgainstRandom } from '../testing/contests.ts';

/** The low end of Wilson's 95% interval. */
function lowEndOf(shares) {
  const [games, z] = [shares.length, 1.96];
  const share = sum(shares) / games;
  const spread = z * Math.sqrt((share * (1 - share)) / games + (z / (2 * games)) ** 2);
  return (share + z ** 2 / (2 * games) - spread) / (1 + z ** 2 / games);
}

test.each([
  ['risk', 10],
  ['farkle', 40],
  ['yatzy', 10],
  ['mia', 20],
  ['mancala', 10],
  ['pig', 20],
])('at %s its share of %i games against random is clear of a half', { timeout: 600_000 }, (name, games) => {
  expect(lowEndOf(sharesAgainstRandom(CONTESTS[name], games))).toBeGreaterThan(0.5);
});
