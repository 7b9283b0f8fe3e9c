import { fuzz } from '@parlor/core/testing/fuzz';
import { GAMES } from '@parlor/core/testing/games';
import { expect, test } from 'vitest';
import { ADVISERS, positionTarget } from './testing/fuzz/index.ts';
import { scratchStore } from './testing/index.ts';

const store = scratchStore();

// Each game under the settings whose tables are soonest built.
const SETTINGS = [['order=forced'], ['target=1000'], ['mode=arcade'], ['rounds=1']];

test('damaged positions are refused in one line, or get advice', async () => {
  const { faults, accepted } = fuzz({ ...(await positionTarget(store, SETTINGS)), usedOneIn: 20 }, 4000);
  expect(faults).toEqual([]);
  expect(accepted).toBeGreaterThan(400);
});

test.each(Object.keys(ADVISERS))('%s refuses a huge list unread', (game) => {
  const huge = Array(10_001).fill(0);
  const position = { roll: huge, dice: huge, south: huge, announcements: huge };
  const { reason } = ADVISERS[game].read(position, GAMES[game].settings.defaults);
  expect(reason).toBe('Its lists hold more than the limit of 10000 items.');
});
