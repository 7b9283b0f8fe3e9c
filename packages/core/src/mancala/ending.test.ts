import { expect, test } from 'vitest';
import { sureLoser } from './ending.ts';

const position = {
  south: [0, 0, 0, 1, 1, 1],
  north: [0, 0, 0, 0, 1, 2],
  toMove: 'north',
  powerUps: [[], []],
  inForce: [],
};

test.each([
  ['seven behind with six stones left', { points: [17, 24] }, 0],
  ['six behind, which may still draw', { points: [18, 24] }, undefined],
  ['north behind', { points: [24, 17] }, 1],
  ['Double Points in hand', { points: [12, 24], powerUps: [['double-points'], []] }, undefined],
  ['too far behind even for that', { points: [11, 24], powerUps: [['double-points'], []] }, 0],
  ['Double Points in force', { points: [24, 12], inForce: ['double-points'] }, undefined],
  ["the leader's Double Points", { points: [12, 24], inForce: ['double-points'] }, 0],
  ['a finished game', { points: [0, 48], toMove: null }, undefined],
])('who is sure to lose: %s', (_, changes, loser) => {
  expect(sureLoser({ ...position, ...changes })).toBe(loser);
});
