import { createHash } from 'node:crypto';
import { ringOfWorlds, tiledMap } from '@parlor/core/risk/testing/big-maps';
import { expect, test } from 'vitest';
import { create, play } from '../testing/index.ts';

const HUGE = tiledMap(32, 32, 4);

test.each([
  ['small continents', HUGE, ['medium', 'hard']],
  ['four continents', tiledMap(32, 32, 16), ['hard', 'medium']],
  ['a ring of worlds', ringOfWorlds(24), ['medium', 'hard']],
])('on a huge map of %s, hard beats medium in a few steps for each territory', (_, board, seats) => {
  const { winner, steps } = play(seats, { board });
  expect(seats[winner]).toBe('hard');
  expect(steps.length).toBeLessThan(10 * board.territories.length);
});

test.each(['goal=share', 'armies=spread', 'fortify=connected'])(
  'on a huge map with %s, the bots attack and make no fault',
  (setting) => {
    const { steps } = play(['hard', 'medium', 'master'], { board: HUGE, set: [setting], maxTurns: 2 });
    expect(steps.some(({ action }) => action.type === 'attack')).toBe(true);
  },
);

test('on a huge map, a bot that is seated again and again, as after loading a game, still wins', () => {
  const forgetful = (name, terms, seat) => {
    let [bot, decisions] = [undefined, 0];
    return {
      decide: (view, luck) =>
        (decisions++ % 300 === 0 ? (bot = create(name, terms, seat)) : bot).decide(view, luck),
    };
  };
  expect(play(['hard', 'medium'], { board: HUGE }, forgetful).winner).toBe(0);
});

test('on a map of 1,000 territories, the ladder plays the moves that it always has', () => {
  const { steps } = play(['hard', 'medium', 'easy'], { board: tiledMap(40, 25, 5), maxTurns: 3 });
  expect(createHash('sha256').update(JSON.stringify(steps)).digest('hex').slice(0, 16)).toBe(
    '8e17202f8730ad04',
  );
});
