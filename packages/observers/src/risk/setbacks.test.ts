import { expect, test } from 'vitest';
import { setbacksOf } from './index.ts';
import { collect, WatchedScene } from './testing/feeds.ts';

test('losses add up, stay through the seat’s own move, and are then cleared', () => {
  const scene = new WatchedScene({ phase: 'attack', armies: [{ A1: 2, B1: 2 }] });
  const seen = collect(setbacksOf(scene.feed(1), 1));
  scene.conquer('A1', 'A2').conquer('B1', 'C1').finishMove();
  expect(seen.at(-1)).toEqual({
    territories: [
      { name: 'A2', to: 0 },
      { name: 'C1', to: 0 },
    ],
    continents: ['Row 2'],
    armies: 2,
    line: 'Bo lost A2 and C1 to Ann: 2 armies and the hold on Row 2.',
  });
  scene.idle();
  expect(seen.at(-1)).toMatchObject({ territories: [], line: null });
});

test('what a cheater seizes counts with the armies on it', () => {
  const scene = new WatchedScene(
    { phase: 'attack', armies: [{ A1: 1 }, { B1: 7, C3: 1 }, {}] },
    { cheaters: [0] },
  );
  const seen = collect(setbacksOf(scene.feed(1), 1));
  scene.play({ type: 'seize' });
  expect(seen.at(-1).line).toBe('Bo lost B1 to Ann: 7 armies.');
});
