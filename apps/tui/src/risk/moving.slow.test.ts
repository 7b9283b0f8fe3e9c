import { expect, test } from 'vitest';
import { openRisk, playUntil } from './testing/table.ts';

test('a whole game is won by keys at 80×24', async () => {
  const app = await openRisk({ players: ['you', 'random', 'benevolent'], seed: 2 });
  const end = await playUntil(app, /rematch/);
  expect(end).toContain('Player 1 wins');
  expect(end).toMatch(/Player 1 +42/);
});
