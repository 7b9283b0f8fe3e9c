import { describe, expect, test } from 'vitest';
import { range, sum } from './arrays.ts';
import { drawOrder, givenDice, SeededChance } from './chance.ts';
import { Purpose, seedAt, shuffled, Stream, throwDice } from './random.ts';

function chiSquare(outcomes, cells) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  const expected = outcomes.length / cells;
  return (
    sum([...counts.values()].map((count) => (count - expected) ** 2 / expected)) +
    (cells - counts.size) * expected
  );
}

/** What a fair source exceeds once in a thousand times, by the number of cells. */
const LIMIT = { 6: 20.52, 24: 49.73, 36: 66.62 };
const firstDie = (seed, seat, turn) => throwDice(1, new SeededChance(seed).turn(seat, turn))[0];

describe('the generator', () => {
  test('shows each face as often, 6 included', () => {
    const dice = throwDice(120_000, new Stream(1, Purpose.deal));
    expect(new Set(dice)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
    expect(chiSquare(dice, 6)).toBeLessThan(LIMIT[6]);
  });

  test.each([
    ['seeds', (n) => firstDie(n, 0, 1)],
    ['seeds above 2^32', (n) => firstDie(n * 2 ** 32, 0, 1)],
    ['seats', (n) => firstDie(1, n, 1)],
    ['turns', (n) => firstDie(1, 0, n)],
  ])('gives neighbouring %s unrelated dice', (_, die) => {
    const pairs = range(18_000).map((n) => `${die(2 * n)}${die(2 * n + 1)}`);
    expect(chiSquare(pairs, 36)).toBeLessThan(LIMIT[36]);
  });

  test('shuffles into every order as often', () => {
    const orders = range(24_000).map((seed) => drawOrder([...'abcd'], seed).join(''));
    expect(chiSquare(orders, 24)).toBeLessThan(LIMIT[24]);
  });

  test('never changes its draws, which records depend on', () => {
    const chance = new SeededChance(2 ** 52 + 7);
    const draws = [
      throwDice(12, chance.turn(1, 3)),
      shuffled(range(10), chance.deal),
      drawOrder(range(6), 7),
    ];
    expect([...draws.map((numbers) => numbers.join('')), seedAt(7, 1, 2)]).toMatchInlineSnapshot(`
      [
        "224614423325",
        "5031694872",
        "243150",
        1078775074744482,
      ]
    `);
  });
});

describe('chance', () => {
  test("a turn's dice don't depend on what was drawn before it", () => {
    const [fresh, used] = [new SeededChance(5), new SeededChance(5)];
    throwDice(7, used.turn(0, 1));
    throwDice(3, used.turn(1, 2));
    used.deal.below(9);
    expect(throwDice(20, used.turn(0, 2))).toEqual(throwDice(20, fresh.turn(0, 2)));
  });

  test('within a turn the draws go on', () => {
    const [inParts, atOnce] = [new SeededChance(5), new SeededChance(5)];
    const parts = [...throwDice(10, inParts.turn(0, 1)), ...throwDice(10, inParts.turn(0, 1))];
    expect(parts).toEqual(throwDice(20, atOnce.turn(0, 1)));
  });

  test('the games of a run get different seeds that JSON holds exactly', () => {
    const seeds = range(5000).flatMap((index) => [
      seedAt(7, 0, index),
      seedAt(7, 1, index),
      seedAt(8, 0, index),
    ]);
    expect(new Set(seeds).size).toBe(seeds.length);
    expect(seeds.every(Number.isSafeInteger)).toBe(true);
  });

  test('given dice come in order, and run out loudly', () => {
    const chance = givenDice([6, 1, 4]);
    expect(throwDice(3, chance.turn(0, 1))).toEqual([6, 1, 4]);
    expect(() => throwDice(1, chance.turn(0, 1))).toThrow('More than the 3 given dice');
  });
});
