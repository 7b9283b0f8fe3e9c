import { expect, test } from 'vitest';
import { anyAction, checkSetup, Match, range } from '../index.ts';
import { setupFor } from '../testing/index.ts';
import { openingAllowance, risk } from './index.ts';
import { gridMap } from './testing/index.ts';

test.each([
  [2, 40],
  [3, 35],
  [4, 30],
  [5, 25],
  [6, 20],
])('%i players each end the opening with %i armies', (seats, allowance) => {
  const match = new Match(risk, setupFor(risk, { seats }));
  const dealt = match.view('public').players.map(({ territories }) => territories);
  expect(Math.max(...dealt) - Math.min(...dealt)).toBeLessThanOrEqual(1);
  const order = [];
  while (match.view('public').phase === 'opening') {
    order.push(match.actor);
    match.play(anyAction(risk, match.choices(), match.luckOf(match.actor)));
  }
  expect(order.slice(0, 2 * seats)).toEqual([...range(seats), ...range(seats)]);
  expect(match.view('public').players.map(({ armies }) => armies)).toEqual(range(seats).fill(allowance));
  expect(match.view('public')).toMatchObject({ turn: 1, mover: 0, phase: 'reinforce' });
});

test('the allowance grows with a map of more than 42 territories, rounded up', () => {
  expect([12, 42, 43, 420].map((size) => openingAllowance(3, size))).toEqual([35, 35, 36, 350]);
});

test('a map with fewer territories than players is refused', () => {
  expect(checkSetup(risk, setupFor(risk, { board: gridMap(2, 2), seats: 4 }))).toBeUndefined();
  expect(checkSetup(risk, setupFor(risk, { board: gridMap(2, 2), seats: 5 }))).toBe(
    'The map "grid" has 4 territories, too few for 5 players.',
  );
});
