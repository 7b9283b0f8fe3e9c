import { fuzz } from '@parlor/core/testing/fuzz';
import { expect, test } from 'vitest';
import { messageTarget, requestTarget } from './testing/fuzz/index.ts';

test.each([
  ['messages', messageTarget, 3000],
  ['requests for a table', requestTarget, 1500],
])('damaged %s are refused in one line, or do no harm', async (_, target, count) => {
  const { faults, accepted } = fuzz(await target(), count);
  expect(faults).toEqual([]);
  expect(accepted).toBeGreaterThan(count / 10);
});
