import { expect, test } from 'vitest';
import { openTable } from '../testing/index.tsx';

test.each([
  ['Mia counts rounds', 'mia', { players: ['honest', 'sceptic'] }, /─ \w+ wins ─[^]*Over in round \d+/],
  [
    'a game played alone has a score',
    'yatzy',
    { players: ['greedy'] },
    /─ greedy scores (\d+) ─[^]*greedy +\1/,
  ],
  [
    'a game that was cut off has a leader',
    'farkle',
    { players: ['easy', 'cautious'], maxTurns: 2 },
    /─ \w+ is ahead at the limit ─[^]*The limit ended it in turn 2/,
  ],
])('%s', async (_, game, wishes, result) => {
  const app = await openTable(game, wishes);
  expect(await app.until('r rematch')).toMatch(result);
});
