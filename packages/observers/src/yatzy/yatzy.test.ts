import { Match } from '@parlor/core';
import { setupFor } from '@parlor/core/testing';
import { EMPTY_SHEET, filled, yatzy } from '@parlor/core/yatzy';
import { expect, test } from 'vitest';
import { feedOf } from '../feed.ts';
import { bonusWayOf, yatzyCommentary, yatzyStandings } from './index.ts';

test.each([
  [{ type: 'throw', kept: [], thrown: [4, 1, 3, 4, 6], throwsLeft: 2 }, 'Ada throws 1 3 4 4 6'],
  [{ type: 'throw', kept: [], thrown: [4, 1, 3, 4, 6], throwsLeft: 1 }, 'Ada throws again: 1 3 4 4 6'],
  [{ type: 'throw', kept: [4, 4], thrown: [6, 1, 4], throwsLeft: 0 }, 'Ada keeps 4 4, throws 1 4 6'],
  [{ type: 'score', box: 'two-pairs', points: 14 }, 'Ada takes 14 in Two pairs'],
  [{ type: 'score', box: 'yatzy', points: 0 }, 'Ada strikes out Yatzy'],
  [{ type: 'score', box: 'yatzy', points: 50 }, 'Ada has a Yatzy! 50 points'],
  [{ type: 'bonus', points: 50 }, 'Ada earns the bonus of 50'],
  [{ type: 'forfeit' }, 'Ada forfeits'],
])('the log tells %j', (event, text) => {
  expect(yatzyCommentary.tell({ ...event, seat: 1 }, { names: ['Bo', 'Ada'] })).toEqual({ seat: 1, text });
});

test.each([
  [63, {}, 'open', 0],
  [63, { sixes: 24, ones: 1, chance: 30 }, 'open', 4],
  [42, { sixes: 6 }, 'open', -6],
  [42, { sixes: 30, fours: 12 }, 'earned', 22],
  [63, { sixes: 0, fives: 15 }, 'open', -18],
  [63, { sixes: 0, fives: 10 }, 'lost', -23],
])('the way to %i with %j is %s, %i over par', (mark, boxes, status, overPar) => {
  const settings = { order: 'free', 'bonus-at': mark };
  const sheet = Object.entries(boxes).reduce(
    (before, [box, points]) => filled(before, box, points, settings),
    EMPTY_SHEET,
  );
  expect(bonusWayOf(sheet, settings)).toMatchObject({ status, overPar });
});

test('the standings change with a filled box, and not with a throw', () => {
  const match = new Match(yatzy, setupFor(yatzy));
  const seen = [];
  yatzyStandings(feedOf(match, 'public')).subscribe((standings) =>
    seen.push(standings.map(({ place }) => place)),
  );
  match.play({ keep: [] });
  match.play({ score: 'chance' });
  expect(seen).toEqual([
    [1, 1],
    [1, 2],
  ]);
});
