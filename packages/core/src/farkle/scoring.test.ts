import { expect, test } from 'vitest';
import { range, sum } from '../arrays.ts';
import { setupFor } from '../testing/index.ts';
import counts from './fixtures/farkle-counts.json';
import { farkle, scoringOf } from './index.ts';

const scoringWith = (set) => scoringOf(setupFor(farkle, { set }).settings);
const under = (combos) => scoringWith([`combos=${combos}`]);
const dice = (faces) => [...faces].map(Number);

test.each(counts)('the farkles of $dice dice equal the reference', ({ dice, outOf, basic, extended }) => {
  expect(under('none').farkleCount(dice)).toEqual({ farkles: basic, outOf });
  expect(under('all').farkleCount(dice)).toEqual({ farkles: extended, outOf });
  expect(
    sum(
      under('all')
        .throwsOf(dice)
        .map(({ ways }) => ways),
    ),
  ).toBe(outOf);
});

test.each([
  ['none', '111', 1000, 'three ones'],
  ['none', '11115', 1150, 'three ones, a one and a five'],
  ['none', '115', 250, 'two ones and a five'],
  ['none', '666666', 1200, 'six sixes'],
  ['none', '222333', 500, 'three threes and three twos'],
  ['three-pairs', '333344', 1000, 'three pairs'],
  ['three-pairs', '224466', 1000, 'three pairs'],
  ['three-pairs', '222222', 1000, 'three pairs'],
  ['three-pairs', '111155', 1200, 'three ones, two fives and a one'],
  ['two-triples', '222333', 2000, 'two triples'],
  ['two-triples', '444444', 2000, 'two triples'],
  ['straight', '615243', 1500, 'a straight'],
  ['four-of-a-kind', '4444', 800, 'four fours'],
  ['four-of-a-kind', '11111', 2100, 'four ones and a one'],
  ['five-of-a-kind', '33333', 900, 'five threes'],
  ['five-of-a-kind', '555555', 1550, 'five fives and a five'],
  ['all', '666655', 1300, 'four sixes and two fives'],
])('with combos=%s, %s is worth %i', (combos, faces, points, reading) => {
  expect(under(combos).keepOf(dice(faces), dice(faces))).toMatchObject({ points, reading, diceLeft: 6 });
});

test.each([
  ['three-ones=300', '111', 300, 'three ones'],
  ['three-ones=100', '111', 300, 'three ones'],
  ['three-ones=300', '1111', 400, 'four ones'],
  ['three-ones=350', '1111', 450, 'three ones and a one'],
  ['three-ones=300 four-of-a-kind=2x', '1111', 600, 'four ones'],
  ['three-ones=100 five-of-a-kind=3x', '11111', 500, 'five ones'],
  ['three-pairs=750', '224466', 750, 'three pairs'],
  ['three-pairs=750 combos=all', '224466', 750, 'three pairs'],
  ['three-pairs=500', '555511', 750, 'three fives, two ones and a five'],
  ['two-triples=500', '444666', 1000, 'three sixes and three fours'],
  ['straight=50', '123456', 50, 'a straight'],
  ['four-of-a-kind=1000', '2222', 1000, 'four twos'],
  ['four-of-a-kind=1000', '1111', 1100, 'three ones and a one'],
  ['four-of-a-kind=100', '6666', 100, 'four sixes'],
  ['five-of-a-kind=4x', '33333', 1200, 'five threes'],
  ['five-of-a-kind=2000 six-of-a-kind=1000', '555555', 2050, 'five fives and a five'],
  ['six-of-a-kind=500', '666666', 1200, 'six sixes'],
  ['six-of-a-kind=8X', '111111', 8000, 'six ones'],
])('with %s, %s is worth %i', (set, faces, points, reading) => {
  expect(scoringWith(set.split(' ')).keepOf(dice(faces), dice(faces))).toMatchObject({ points, reading });
});

test('the values are taken from JSON, and odd ones are refused', () => {
  const given = { 'three-pairs': 750, 'five-of-a-kind': '4x', 'six-of-a-kind': 'win' };
  expect(farkle.settings.schema.parse(given)).toMatchObject(given);
  for (const odd of [
    'straight=2x',
    'five-of-a-kind=win',
    'three-pairs=725',
    'three-pairs=0',
    'three-ones=50',
  ])
    expect(() => scoringWith([odd])).toThrow(/cannot be/);
  expect(() => scoringWith(['six-of-a-kind=11x'])).toThrow(
    'It takes as-combos, 1x to 10x (times the triple), win, or a multiple of 50 from 50 to 10000.',
  );
});

test.each([
  ['none', '112456', [250, 200, 150, 100, 50]],
  ['none', '222234', [200]],
  ['none', '224466', []],
  ['four-of-a-kind', '33333', [600, 300]],
  ['five-of-a-kind', '3333', [300]],
  ['two-triples,straight', '333344', [300]],
])('with combos=%s, %s offers %j', (combos, faces, offered) => {
  expect(
    under(combos)
      .keepsOf(dice(faces))
      .map(({ points }) => points),
  ).toEqual(offered);
});

test('under the basic rules every keep agrees with a count of faces', () => {
  for (const { keeps } of range(6).flatMap((count) => under('none').throwsOf(count + 1))) {
    for (const keep of keeps) {
      const byFace = [1, 2, 3, 4, 5, 6].map((face) => {
        const count = keep.dice.filter((other) => other === face).length;
        const singles = count % 3 && (count % 3) * { 1: 100, 5: 50 }[face];
        return Math.floor(count / 3) * (face === 1 ? 1000 : 100 * face) + singles;
      });
      expect(keep.points).toBe(sum(byFace));
    }
  }
});

test('tables are built once a set of combinations, and no set touches another', () => {
  expect(under('straight')).toBe(under('straight'));
  expect(under('straight').keepsOf(dice('123456'))[0].points).toBe(1500);
  expect(under('none').keepsOf(dice('123456'))[0].points).toBe(150);
});
