import { shortCount } from '@parlor/boards/risk';
import { expect, test } from 'vitest';
import { abbreviate } from './abbreviate.ts';

test.each([
  ['Western United States', 21, 'Western United States'],
  ['Western United States', 15, 'W.United States'],
  ['Western United States', 9, 'W.US'],
  ['Georgia (Caucasus)', 9, 'Georgia'],
  ['Afghanistan', 7, 'Afghan…'],
  ['北海道地方', 7, '北海道…'],
])('%s in %i cells is %s', (name, room, short) => expect(abbreviate(name, room)).toBe(short));

test('counts take three cells at most, and are never rounded up', () => {
  expect([7, 999, 1000, 99_999, 100_000, 999_999, 1_000_000, 42_000_000].map(shortCount).join(' ')).toBe(
    '7 999 1k 99k .1M .9M 1M 42M',
  );
});
