import { fuzz } from '@parlor/core/testing/fuzz';
import { expect, test } from 'vitest';
import { botLineTarget } from './testing/fuzz/index.ts';

test('damaged replies are refused in one line, or can be played', () => {
  const { faults, accepted } = fuzz(botLineTarget(), 5000);
  expect(faults).toEqual([]);
  expect(accepted).toBeGreaterThan(1000);
});
