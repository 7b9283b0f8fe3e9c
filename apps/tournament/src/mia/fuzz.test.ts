import { fuzz } from '@parlor/core/testing/fuzz';
import { expect, test } from 'vitest';
import { datagramTarget } from './testing/fuzz/index.ts';

test('damaged datagrams are dropped, or leave the dojo in order', () => {
  const { faults, accepted } = fuzz(datagramTarget(), 20_000);
  expect(faults).toEqual([]);
  expect(accepted).toBeGreaterThan(5000);
});
