import { fuzz } from '@parlor/core/testing/fuzz';
import { expect, test } from 'vitest';
import { positionTarget } from './testing/fuzz/index.ts';
import { scratchStore } from './testing/index.ts';

const store = scratchStore();

// Each game under the settings whose tables are soonest built.
const SETTINGS = [['order=forced'], ['target=1000'], ['mode=arcade'], ['rounds=1']];

test('damaged positions are refused in one line, or get advice', async () => {
  const { faults, accepted } = fuzz({ ...(await positionTarget(store, SETTINGS)), usedOneIn: 20 }, 4000);
  expect(faults).toEqual([]);
  expect(accepted).toBeGreaterThan(400);
});
