import { Match, sum } from '@parlor/core';
import { risk } from '@parlor/core/risk';
import { cards, gridMap, Scene, withOneWay } from '@parlor/core/risk/testing';
import { setupFor } from '@parlor/core/testing';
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
  { board, maxTurns: 5, seats: 3, set: ['goal=share', 'deal=claim'] },
  { board, maxTurns: 5, seats: 3, set: ['goal=capitals', 'armies=spread'] },
  {
    board: withOneWay(board, 'A1>B1', 'B2>A2', 'C3>C2'),
    maxTurns: 5,
    seats: 4,
    set: ['goal=missions', 'deal=claim', 'one-way=kept', 'fortify=connected'],
  },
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

test('it names the goal that a battle would meet, and calls it a blunder to pass it up', () => {
  const sketch = {
    phase: 'attack',
    armies: [{ A1: 1, B1: 9 }, { C1: 2 }, { B2: 9, A2: 9 }],
    capitals: ['A1', 'C1', 'B1'],
  };
  const scene = new Scene(sketch, { set: ['goal=capitals'] });
  const {
    exact,
    options: [best],
  } = advise(scene);
  expect([exact, best.label, best.reason]).toEqual([
    false,
    'attack C1 from B1',
    '98% to hold all the capitals and win',
  ]);
  expect(best.value).toBeGreaterThan(0.97);
  expect(gradeOf(scene, { type: 'end-attack' })).toBe('blunder');
  expect(
    standing(scene.play(best.action, [6, 6, 6]).play({ type: 'defend', dice: 2 }, [6, 6, 6, 1, 1])),
  ).toEqual([1, 0, 0]);
});

test('it points to the march that completes a mission', () => {
  const garrisons = { kind: 'territories', count: 3, armies: 2 };
  const sketch = {
    phase: 'fortify',
    armies: [{ A1: 1, B1: 3, C1: 2 }, { A2: 9 }, { C3: 9 }],
    missions: [garrisons, garrisons, garrisons],
  };
  expect(advise(new Scene(sketch, { set: ['goal=missions'] })).options[0]).toMatchObject({
    label: 'move 1 from B1 to A1',
    reason: 'wins: you complete your mission',
  });
});

test('it advises on claims, and values any other that is made', () => {
  const match = new Match(risk, setupFor(risk, { board: gridMap(2, 4), set: ['deal=claim'] }));
  for (const territory of ['A2', 'A1']) match.play({ type: 'claim', territory });
  const other = { type: 'claim', territory: 'B1' };
  const { options } = riskCoach.advise(
    { terms: match.terms, seat: 0, view: match.view(0) },
    undefined,
    other,
  );
  const reasons = Object.fromEntries(options.map(({ label, reason }) => [label, reason]));
  expect(options[0].label).toBe('claim B2');
  expect(reasons).toMatchObject({
    'claim B2': 'completes Row 2 (+3 a move)',
    'claim B1': 'keeps a rival from having Row 1 (+2 a move) to himself',
  });
});
