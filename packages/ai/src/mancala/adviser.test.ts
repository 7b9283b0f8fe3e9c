import { mancala } from '@parlor/core/mancala';
import { expect, test } from 'vitest';
import { mancalaAdviser } from './adviser.ts';

const { defaults } = mancala.settings;
const position = { south: [0, 2, 5, 2, 2, 0], north: [4, 1, 1, 1, 0, 2], stores: [14, 14], toMove: 'south' };

test.each([
  '0,2,5,2,2,0 4,1,1,1,0,2',
  '025220 411102',
  '025220/411102',
  '0 2 5 2 2 0 | 4 1 1 1 0 2',
  '0-2-5-2-2-0 [4, 1, 1, 1, 0, 2]',
])('the short form reads %s', (typed) =>
  expect(mancalaAdviser.fromWords(typed.split(' '), { stores: '14:14', 'to-move': 'S' }).value).toEqual(
    position,
  ),
);

test.each([
  ['10 3', [10], [3]],
  ['21 03', [2, 1], [0, 3]],
  ['333 3,12,0', [3, 3, 3], [3, 12, 0]],
  ['12345678 87654321', [1, 2, 3, 4, 5, 6, 7, 8], [8, 7, 6, 5, 4, 3, 2, 1]],
  ['100,0,0,0,0,0,0 0,0,0,0,0,0,12', [100, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 12]],
])('the short form reads %s, of another size', (typed, south, north) =>
  expect(mancalaAdviser.fromWords(typed.split(' '), {}).value).toMatchObject({ south, north }),
);

test.each([
  ['', {}, '12 numbers, not 0'],
  ['44444 444444', {}, '12 numbers, not 11'],
  ['4,4,4,4,4,-4 444444', {}, '"-4" is no number'],
  ['444444 444444', { stores: 'none' }, '"none" is no number'],
  ['444444 444444', { 'to-move': 'nort' }, 'Did you mean "north"?'],
])('the short form refuses "%s" %j', (typed, flags, reason) => {
  expect(mancalaAdviser.fromWords(typed.split(' '), flags).reason).toContain(reason);
});

test.each([
  [{ stores: [14, 15] }, 'hold 49 stones, but the game has 48'],
  [{ stores: [20, 20] }, '--set stones=5'],
  [{ south: [3, 3], north: [3, 3], stores: [0, 0] }, 'add --set holes=2 --set stones=3.'],
  [{ stores: [28] }, 'stores: '],
  [{ south: [0, 0, 0, 0, 0, 0], stores: [25, 14] }, "south's holes are empty"],
  [{ north: [4, 1, 1, 1, 2] }, 'north: '],
  [{ south: [0, 2, 5, 2, 3, -1] }, 'south[5]: '],
  [{ toMove: 'east' }, 'toMove: '],
  [{ toMove: undefined }, 'toMove: '],
  [{ points: [13, 14] }, 'points: '],
  [{ inForce: ['double-points'] }, 'inForce: '],
])('%j is refused', (change, reason) => {
  const read = mancalaAdviser.read({ ...position, ...change }, { ...defaults, mode: 'arcade' });
  expect(read.reason).toContain(reason);
});

test('in arcade it offers only the power-ups that are held', () => {
  const held = { ...position, powerUps: [['Double-Points'], []] };
  const { exact, options } = mancalaAdviser.read(held, { ...defaults, mode: 'arcade' }).value({});
  expect(exact).toBe(false);
  expect(options).toHaveLength(8);
  expect(options.map(({ label }) => label)).toContain('hole 5 with Double Points');
});
