import { GAMES } from '@parlor/core/testing/games';
import { expect, test } from 'vitest';
import { ADVISERS } from './testing/fuzz/index.ts';

test.each(Object.keys(ADVISERS))('%s refuses a huge list unread', (game) => {
  const huge = Array(10_001).fill(0);
  const position = { roll: huge, dice: huge, south: huge, announcements: huge };
  const { reason } = ADVISERS[game].read(position, GAMES[game].settings.defaults);
  expect(reason).toBe('Its lists hold more than the limit of 10000 items.');
});
