import { expect, test } from 'vitest';
import { isOutside, lineUp, outsideNameOf } from '../lineup.ts';
import { GAMES } from '../testing/index.ts';
import { parseBots } from './bots.ts';

test.each(['search', 'Search'])('a program named %s takes the place of the built-in bot', (name) => {
  const outside = parseBots([`${name}=python3 bot.py`], GAMES.farkle).value;
  const [seating] = lineUp(GAMES.farkle, [{ player: 'search' }], { outside });
  expect([seating.name, outsideNameOf(seating), isOutside(GAMES.farkle, seating)]).toEqual([
    name,
    name,
    true,
  ]);
  expect(isOutside(GAMES.farkle, lineUp(GAMES.farkle, [{ player: 'search' }])[0])).toBe(false);
  expect(parseBots(['greedy=python3 bot.py'], GAMES.farkle).ok).toBe(false);
});
