import { range } from '@parlor/core';
import { expect, test } from 'vitest';
import { commonestMistake, DojoTally, MOST_NAMES, placeOf, TREND_TICKS } from './dojo.ts';

function tallyOf(players) {
  const tally = new DojoTally();
  for (const player of players) tally.enter(player);
  return { tally, standings: () => tally.standings(() => 'playing') };
}

test('each player of a round who did not lose gets a point', () => {
  const { tally, standings } = tallyOf(['ann', 'bob', 'cy', 'absent']);
  tally.add({ players: ['ann', 'bob', 'cy'], losers: ['ann', 'cy'], reason: 'MIA' });
  tally.add({ players: ['ann', 'bob', 'cy'], losers: ['ann', 'cy'], reason: 'MIA' });
  tally.add({ players: ['ann', 'bob'], losers: ['ann'], reason: 'SEE_FAILED' });
  const rows = standings().map((row, _, all) => [
    placeOf(row, all),
    row.player,
    row.points,
    row.rounds,
    commonestMistake(row.losses),
  ]);
  expect(rows).toEqual([
    [1, 'bob', 3, 3, undefined],
    [2, 'ann', 0, 3, 'SEE_FAILED'],
    [2, 'cy', 0, 2, undefined],
    [2, 'absent', 0, 0, undefined],
  ]);
});

test('a trend follows a change of form, and keeps only the latest ticks', () => {
  const { tally, standings } = tallyOf(['ann', 'bob', 'absent']);
  for (const tick of range(300)) {
    tally.add({ players: ['ann', 'bob'], losers: [tick < 290 ? 'bob' : 'ann'], reason: 'SEE_FAILED' });
    tally.tick();
  }
  const [ann, , absent] = standings();
  expect([ann.trend.length, ann.trend[0], ann.trend.at(-6), ann.trend.at(-1)]).toEqual([
    TREND_TICKS,
    1,
    0.5,
    0,
  ]);
  expect(absent.trend.at(-1)).toBeNull();
});

test('a full list forgets the oldest name that is not in use', () => {
  const { tally } = tallyOf(range(MOST_NAMES).map(String));
  expect(tally.enter('new', (player) => player === '0')).toBe(1);
  expect([tally.scores.size, tally.scores.has('0'), tally.scores.has('1')]).toEqual([
    MOST_NAMES,
    true,
    false,
  ]);
});
