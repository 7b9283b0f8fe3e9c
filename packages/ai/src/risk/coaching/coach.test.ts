import { sum } from '@parlor/core';
import { risk } from '@parlor/core/risk';
import { cards, gridMap, Scene } from '@parlor/core/risk/testing';
import { expect, test } from 'vitest';
import { verdictOn } from '../../review/index.ts';
import { coachSuite, scratchStore } from '../../testing/index.ts';
import { riskCoach } from './coach.ts';

const board = gridMap(4, 3);
coachSuite(risk, riskCoach, scratchStore(), [
  { board, maxTurns: 12 },
  { board, maxTurns: 12, seats: 4, set: ['cards=fixed', 'wilds=2', 'fortify=connected', 'move-in=dice'] },
  { board, maxTurns: 6, seats: 6, set: ['cards=none'] },
  { board, maxTurns: 4, seats: 3, cheaters: [1] },
]);

function advise({ state }, also?) {
  const seat = risk.actor(state);
  const situation = { terms: state.terms, seat, view: risk.view(state, seat) };
  return riskCoach.advise(situation, undefined, also);
}
const gradeOf = (scene, action) => verdictOn(action, advise(scene, action), riskCoach.scale).grade;
const standing = (scene) => riskCoach.standing(scene.state.terms, scene.view, undefined).values;

test('it points to a continent, with the exact odds of the battle', () => {
  const scene = new Scene({
    phase: 'attack',
    armies: [
      { A1: 1, B1: 6 },
      { C1: 2, B2: 9, A2: 9 },
    ],
  });
  expect(advise(scene).options[0]).toMatchObject({
    label: 'attack C1 from B1',
    reason: '89% to take all of Row 1 (+2 a move)',
  });
});

test('it calls it a blunder to let a player with a full hand live', () => {
  const scene = new Scene({
    phase: 'attack',
    armies: [{ A1: 14 }, { B1: 1, C1: 1 }, { A2: 8, B2: 8, C2: 8 }],
    hands: [[], cards('A1 A2 B1 B2')],
  });
  scene.state = { ...scene.state, setsExchanged: 8 };
  expect(advise(scene).options[0].reason).toBe('>99% to put a player out in 2 battles and get 4 cards');
  expect(gradeOf(scene, { type: 'end-attack' })).toBe('blunder');
});

test('it prefers more dice, and no attack to a hopeless one', () => {
  const scene = new Scene({ phase: 'attack', armies: [{ A1: 4 }, { B1: 9, A2: 9 }] });
  const attack = { type: 'attack', from: 'A1', to: 'B1', dice: 3 };
  expect(advise(scene, attack).options.map(({ label, reason }) => `${label}: ${reason}`)).toEqual([
    'end the attack: no attack is worth the armies it would cost',
    'attack B1 from A1: 3 against 9 wins 3%; costs more than it brings',
  ]);
  const [two, one] = advise(scene.play(attack)).options;
  expect([two.action.dice, two.value > one.value]).toEqual([2, true]);
});

test('chances add up to one, favour the stronger, and end as the result', () => {
  const scene = new Scene({ phase: 'attack', armies: [{ A1: 30 }, { B1: 2 }, { C3: 4 }] });
  expect(sum(standing(scene))).toBeCloseTo(1, 9);
  expect(standing(scene)[0]).toBeGreaterThan(0.6);
  expect(standing(scene.forfeit())[0]).toBe(0);
  expect(standing(scene.forfeit())).toEqual([0, 0, 1]);
});
