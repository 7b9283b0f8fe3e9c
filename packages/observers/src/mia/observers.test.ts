import { givenDice, Match } from '@parlor/core';
import { announce, CHECK, LOOK, mia, ROLL } from '@parlor/core/mia';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { logOf } from '../commentary.ts';
import { feedOf } from '../feed.ts';
import { endingsOf, habitsOf, miaCommentary } from './index.ts';

/** Follows moves such as "roll look 61" as the host, with given dice and every round in seat order. */
function follow(moves, dice, set = []) {
  const chance = { ...givenDice(dice), deal: { below: (bound) => bound - 1 } };
  const rigged = {
    ...mia,
    setup: (terms, _, emit) => mia.setup(terms, chance, emit),
    apply: (state, action, _, emit) => mia.apply(state, action, chance, emit),
  };
  const match = new Match(rigged, setupFor(mia, { seats: ['Ada', 'Bo', 'Cy'], set }));
  const feed = feedOf(match, 'host');
  const seen = { log: [] };
  logOf(miaCommentary, feed).subscribe(({ text }) => seen.log.push(text));
  endingsOf(feed).subscribe((endings) => (seen.endings = endings));
  habitsOf(feed).subscribe((habits) => (seen.habits = habits));
  for (const move of moves.split(' ')) {
    if (move === 'fault') match.forfeit('No answer');
    else expect(match.play({ roll: ROLL, look: LOOK, check: CHECK }[move] ?? announce(move))).toBeUndefined();
  }
  return seen;
}

test('the log tells a game, and no roll that was not shown', () => {
  expect(follow('roll look 43 roll 61 check roll look 21', [3, 2, 5, 4, 2, 1], ['points=1']).log).toEqual([
    'Round 1: Ada starts.',
    'Ada looks and announces 43.',
    'Bo announces 61 blind.',
    'Cy checks Bo.',
    'Bo had 54.',
    'Caught! Bo loses a point.',
    'Bo is out.',
    'Scores: Ada (1), Bo (0), Cy (1).',
    'Round 2: Ada starts.',
    'Ada looks and announces Mia.',
    'Ada had Mia.',
    'Mia! Cy loses a point.',
    'Cy is out.',
    'Scores: Ada (1), Bo (0), Cy (0).',
    'Ada wins.',
  ]);
});

test.each([
  ['roll 43 check', [6, 6], 'It holds: Bo loses a point.'],
  ['roll 43 roll 41', [6, 6, 6, 6], 'Too low: Bo loses a point.'],
  ['roll 21', [1, 2], 'Mia! Everyone else loses a point.'],
  ['roll 21', [2, 2], 'No Mia: Ada loses a point.'],
  ['fault', [], 'Ada forfeits.'],
  ['fault', [], 'Bo and Cy draw.'],
])('%s with %j: "%s"', (moves, dice, line) => {
  expect(follow(moves, dice, ['rounds=1']).log).toContain(line);
});

test('endings hold each round, newest first', () => {
  const { endings } = follow('roll look 61 check roll 43 roll 41', [5, 4, 1, 1, 1, 1]);
  expect(endings).toMatchObject([
    { round: 2, announcements: [{ value: '43' }, { value: '41' }], roll: undefined, reason: 'too-low' },
    {
      round: 1,
      announcements: [{ seat: 0, value: '61', looked: true }],
      checker: 1,
      roll: '54',
      losers: [0],
    },
  ]);
});

test('habits count only lies that were shown', () => {
  const { habits } = follow('roll look 61 check roll 43 roll look 51 check', [5, 4, 3, 1, 6, 6]);
  expect(habits).toEqual([
    { announcements: 2, blind: 1, shown: 1, lies: 1, checks: 0, checksLost: 0 },
    { announcements: 1, blind: 0, shown: 1, lies: 0, checks: 1, checksLost: 0 },
    { announcements: 0, blind: 0, shown: 0, lies: 0, checks: 1, checksLost: 1 },
  ]);
});

test('at a large table the scores go by seat', () => {
  const event = { type: 'round-ended', round: 1, points: [6, 5, 6, 6, 6] };
  expect(miaCommentary.tell(event, { names: [...'abcde'] }).text).toBe('Scores by seat: 6 5 6 6 6.');
});
