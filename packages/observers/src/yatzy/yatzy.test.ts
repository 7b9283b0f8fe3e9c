import { Match } from '@parlor/core';
import { setupFor } from '@parlor/core/testing';
import { emptySheet, filled, gainOf, yatzy } from '@parlor/core/yatzy';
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
  [{ type: 'score', box: 'yahtzee', points: 50 }, 'Ada has a Yahtzee! 50 points'],
  [{ type: 'score', box: 'full-house', points: 25, joker: true }, 'Ada takes 25 in Full house with a joker'],
  [{ type: 'yahtzee-bonus', points: 100 }, 'Ada earns a Yahtzee bonus of 100'],
  [{ type: 'bonus', points: 50 }, 'Ada earns the bonus of 50'],
  [{ type: 'forfeit' }, 'Ada forfeits'],
])('the log tells %j', (event, text) => {
  expect(yatzyCommentary.tell({ ...event, seat: 1 }, { names: ['Bo', 'Ada'] })).toEqual({ seat: 1, text });
});

test.each([
  [63, {}, 'open', 0],
  [63, { sixes: '26666', ones: '12345', chance: '66666' }, 'open', 4],
  [42, { sixes: '12346' }, 'open', -6],
  [50, { sixes: '12366' }, 'open', -2],
  [42, { sixes: '66666', fours: '12444' }, 'earned', 22],
  [63, { sixes: '12345', fives: '12555' }, 'open', -18],
  [63, { sixes: '12345', fives: '12355' }, 'lost', -23],
])('the way to %i with %j is %s, %i over par', (mark, boxes, status, overPar) => {
  const settings = { ...yatzy.settings.defaults, 'bonus-at': mark };
  const sheet = Object.entries(boxes).reduce(
    (before, [box, dice]) => filled(before, box, gainOf(before, Array.from(dice, Number), box, settings)),
    emptySheet(settings),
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
