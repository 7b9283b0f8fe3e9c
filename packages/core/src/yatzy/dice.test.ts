import { describe, expect, test } from 'vitest';
import reference from './fixtures/throws.json';
import {
  aimFor,
  chanceOfEqualThrows,
  countsOf,
  diceOf,
  distanceTo,
  greedyAction,
  keepsOf,
  emptySheet,
  throwOf,
  THROWS,
  YAHTZEE_SHEET,
  yatzy,
  YATZY_SHEET,
} from './index.ts';

const { boxes: BOXES } = YATZY_SHEET;
const dice = (faces: string) => [...faces].map(Number);

describe('dice', () => {
  test('as values and as counts', () => {
    expect(countsOf(dice('63131'))).toEqual([2, 0, 2, 0, 0, 1]);
    expect(diceOf([2, 0, 2, 0, 0, 1])).toEqual(dice('11336'));
    for (const each of THROWS) expect(throwOf(each.dice.toReversed())).toBe(each);
  });

  test('the 252 throws fall in as many ways as the reference says', () => {
    expect(THROWS.map((each) => [each.dice.join(''), each.ways])).toEqual(Object.entries(reference.ways));
    expect(chanceOfEqualThrows().toFixed(9)).toBe('0.006353238');
  });

  test('the distance comes with the dice to keep', () => {
    expect(distanceTo(dice('41344'), dice('12345'))).toEqual({ distance: 2, keep: dice('134') });
    expect(distanceTo(dice('11111'), dice('66666'))).toEqual({ distance: 5, keep: [] });
  });

  test('each different keep is listed once', () => {
    expect(keepsOf(dice('22225')).map((keep) => keep.join(''))).toEqual([
      '',
      '2',
      '5',
      '22',
      '25',
      '222',
      '225',
      '2222',
      '2225',
    ]);
    expect(keepsOf(dice('12345'))).toHaveLength(31);
  });
});

describe('boxes', () => {
  test('the fifteen score tables equal the reference', () => {
    const tables = Object.fromEntries(
      BOXES.map((box) => [box, Object.fromEntries(YATZY_SHEET.scoreDistribution(box))]),
    );
    expect(tables).toEqual(reference.scores);
  });

  test.each([
    ['22225', 'full-house', 0],
    ['33333', 'full-house', 0],
    ['33333', 'four-of-a-kind', 12],
    ['55123', 'two-pairs', 0],
    ['55551', 'two-pairs', 0],
    ['33355', 'two-pairs', 16],
    ['33355', 'pair', 10],
    ['33355', 'full-house', 19],
    ['12346', 'small-straight', 0],
    ['65432', 'large-straight', 20],
  ] as const)('%s as %s scores %i', (faces, box, points) => {
    expect(YATZY_SHEET.scoreOf(dice(faces), box)).toBe(points);
  });

  test.each([
    ['22256', 'three-of-a-kind', 17],
    ['22456', 'three-of-a-kind', 0],
    ['22226', 'four-of-a-kind', 14],
    ['11122', 'full-house', 25],
    ['33333', 'full-house', 0],
    ['12346', 'small-straight', 30],
    ['34566', 'small-straight', 30],
    ['23456', 'small-straight', 30],
    ['12356', 'small-straight', 0],
    ['12345', 'large-straight', 40],
    ['13456', 'large-straight', 0],
    ['11111', 'yahtzee', 50],
  ] as const)('on the Yahtzee sheet %s as %s scores %i', (faces, box, points) => {
    expect(YAHTZEE_SHEET.scoreOf(dice(faces), box)).toBe(points);
  });

  test('a box of the other sheet has no score', () => {
    expect(() => YAHTZEE_SHEET.scoreOf(dice('11223'), 'pair')).toThrow(
      'The Yahtzee sheet has no box "pair".',
    );
  });
});

describe('the greedy evaluator', () => {
  test.each([
    ['13344', 'threes', '33', 15],
    ['13344', 'sixes', '', 30],
    ['13344', 'full-house', '3344', 18],
    ['13344', 'large-straight', '34', 20],
    ['13344', 'yatzy', '33', 50],
    ['11256', 'pair', '11256', 2],
  ] as const)('%s for %s keeps "%s" and aims at %i', (faces, box, keep, score) => {
    expect(aimFor(dice(faces), box, YATZY_SHEET)).toMatchObject({
      keep: dice(keep),
      distance: 5 - keep.length,
      score,
    });
  });

  test('no throw that scores in a pattern is nearer, or as near and higher', () => {
    for (const box of BOXES.slice(6)) {
      const scoring = THROWS.filter((target) => YATZY_SHEET.scoreOf(target.dice, box) > 0);
      for (const each of THROWS) {
        const aim = aimFor(each.dice, box, YATZY_SHEET);
        const better = scoring.filter((target) => {
          const { distance } = distanceTo(each.dice, target.dice);
          return (
            distance < aim.distance ||
            (distance === aim.distance && YATZY_SHEET.scoreOf(target.dice, box) > aim.score)
          );
        });
        expect(better).toEqual([]);
      }
    }
  });

  test('it stops at its aim or after the last throw, and else ignores the throws left', () => {
    const settings = yatzy.settings.defaults;
    const actionAt = (thrown, throwsLeft, open) => {
      const sheet = { ...emptySheet(settings), open };
      return greedyAction({ mover: 0, dice: thrown, throwsLeft, sheets: [sheet] }, sheet, settings);
    };
    expect(actionAt(dice('23456'), 2, BOXES)).toEqual({ score: 'large-straight' });
    expect(actionAt(dice('12666'), 0, ['ones', 'sixes'])).toEqual({ score: 'sixes' });
    for (const each of THROWS) expect(actionAt(each.dice, 1, BOXES)).toEqual(actionAt(each.dice, 2, BOXES));
  });
});
