import { expect, test } from 'vitest';
import { Scene } from './testing/index.ts';

const fortify = (to, armies) => ({ type: 'fortify', from: 'A1', to, armies });
const sceneWith = (set = [], A2 = 4) =>
  new Scene({ phase: 'fortify', armies: [{ A1: 5, A2, A3: 1, C1: 1 }] }, { set });

test('a neighbour with several armies can be fortified, which ends the move', () => {
  const scene = sceneWith().play(fortify('A2', 4));
  expect([scene.at('A1'), scene.at('A2'), scene.view.mover]).toEqual([[0, 1], [0, 8], 1]);
});

test.each([
  [fortify('A2', 5), 'A1 can send 1 to 4 armies: one must stay.'],
  [fortify('B1', 1), 'B1 is not yours.'],
  [fortify('A1', 1), 'The armies are in A1 already.'],
  [fortify('A3', 1), 'A1 does not border A3.'],
])('%o is refused', (action, reason) => {
  expect(sceneWith().check(action)).toBe(reason);
});

test('fortify=connected follows chains of own territories', () => {
  const scene = sceneWith(['fortify=connected']);
  expect(scene.check(fortify('A3', 1))).toBeUndefined();
  expect(scene.check(fortify('C1', 1))).toBe('No chain of your territories leads from A1 to C1.');
});

test('armies beyond a million are lost', () => {
  const scene = sceneWith([], 999_999).play(fortify('A2', 4));
  expect([scene.at('A1'), scene.at('A2')]).toEqual([
    [0, 1],
    [0, 1_000_000],
  ]);
  expect(scene.last('fortified')).toMatchObject({ armies: 1, lost: 3 });
});
