import { expect, test } from 'vitest';
import { isOutside, lineUp, outsideNameOf } from '../lineup.ts';
import { GAMES } from '../testing/index.ts';
import { parseBots } from './bots.ts';

test.each(['search', 'Search'])('a program named %s takes the place of the built-in bot', async (name) => {
  const outside = await parseBots([`${name}=node bot.js`], GAMES.farkle);
  const [seating] = lineUp(GAMES.farkle, [{ player: 'search' }], { outside });
  expect([seating.name, outsideNameOf(seating), isOutside(GAMES.farkle, seating)]).toEqual([
    name,
    name,
    true,
  ]);
  expect(isOutside(GAMES.farkle, lineUp(GAMES.farkle, [{ player: 'search' }])[0])).toBe(false);
  await expect(parseBots(['greedy=node bot.js'], GAMES.farkle)).rejects.toThrow('is taken');
});
