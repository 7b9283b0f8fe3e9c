import { expect, test } from 'vitest';
import { cards, Scene } from './testing/index.ts';

test('a cheater doubles, takes what bordered it with the armies there, and doubles its fronts', () => {
  const scene = new Scene({ phase: 'reinforce', armies: [{ A1: 600_000 }, { B1: 7 }] }, { cheaters: [0] });
  expect(scene.check({ type: 'place', territory: 'A1', armies: 1 })).toBeDefined();
  scene.play({ type: 'double-all' }).play({ type: 'seize' });
  expect(scene.check({ type: 'seize' })).toBeDefined();
  scene.play({ type: 'double-fronts' });
  expect(['A1', 'B1', 'A2', 'B2'].map((name) => scene.at(name))).toEqual([
    [0, 1_000_000],
    [0, 14],
    [0, 2],
    [1, 1],
  ]);
  expect(scene.view.hands[0]).toEqual([]);
});

test('the cards of a player that it eliminates are discarded', () => {
  const sketch = { phase: 'attack', armies: [{ A1: 1 }, { B1: 1 }, {}], hands: [[], cards('C1 C2')] };
  const { state } = new Scene(sketch, { cheaters: [0] }).play({ type: 'seize' });
  expect(state).toMatchObject({ hands: [[], [], []], discards: cards('C1 C2'), phase: 'fortify' });
});

test.each([
  ['reinforce', 'double-all'],
  ['attack', 'seize'],
  ['fortify', 'double-fronts'],
])('in the %s phase no other seat may %s', (phase, type) => {
  expect(new Scene({ phase, armies: [{ A1: 2 }] }, { cheaters: [1] }).check({ type })).toMatch(
    /right to cheat/,
  );
});
