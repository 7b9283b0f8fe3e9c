import { expect, test } from 'vitest';
import reference from './fixtures/reference.json';
import { chanceOfAtLeast, diceOf, isHigher, MIA, valueOfDice, VALUES } from './index.ts';

test('the 21 values rank from 31 up to Mia', () => {
  expect(VALUES).toEqual(reference.order);
  for (const [rank, value] of VALUES.entries()) {
    expect(VALUES.filter((other) => isHigher(value, other))).toEqual(reference.order.slice(0, rank));
    expect(isHigher(value, null)).toBe(true);
  }
});

test('dice are read with the higher face first, whichever fell first', () => {
  for (const value of VALUES) {
    const [high, low] = diceOf(value);
    expect([valueOfDice(high, low), valueOfDice(low, high)]).toEqual([value, value]);
  }
});

test('2 2 is a double, not Mia', () => {
  expect(valueOfDice(2, 2)).toBe('22');
  expect(valueOfDice(1, 2)).toBe(MIA);
  expect(isHigher('33', '22')).toBe(true);
});

test.each([
  ['31', 36],
  ['61', 18],
  ['11', 8],
  ['66', 3],
  ['21', 2],
])('%s or higher comes in %i of 36 rolls', (value, rolls) => {
  expect(chanceOfAtLeast(value)).toBe(rolls / 36);
});
