import { automaticMove, givenDice, Match, sum } from '@parlor/core';
import { risk, riskOrders, throwOdds } from '@parlor/core/risk';
import { cards, gridMap, Scene } from '@parlor/core/risk/testing';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { verdictOn } from '../../review/index.ts';
import { riskCoach } from './coach.ts';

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
    reason: expect.stringContaining('89% to take all of Row 1 (+2 a move)'),
  });
});

test('it calls it a blunder to let a player with a full hand live', () => {
  const scene = new Scene({
    phase: 'attack',
    armies: [{ A1: 14 }, { B1: 1, C1: 1 }, { A2: 8, B2: 8, C2: 8 }],
    hands: [[], cards('A1 A2 B1 B2')],
  });
  scene.state = { ...scene.state, setsExchanged: 8 };
  expect(advise(scene).options[0].reason).toMatch(/>99% to put a player out.* and get 4 cards/);
  expect(gradeOf(scene, { type: 'end-attack' })).toBe('blunder');
});

test('it tells the odds of any attack that is made, and defends with more dice', () => {
  const scene = new Scene({
    phase: 'attack',
    armies: [
      { A1: 4, C3: 1, D3: 30, D2: 1 },
      { B1: 9, A2: 9 },
    ],
  });
  const attack = { type: 'attack', from: 'A1', to: 'B1', dice: 3 };
  const { played } = verdictOn(attack, advise(scene, attack), riskCoach.scale);
  expect(played.reason).toMatch(/^3% to take B1/);
  const [two, one] = advise(scene.play(attack)).options;
  expect([two.action.dice, one.action.dice]).toEqual([2, 1]);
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

test('a plan shows its route, and its order plays that route for as long as the dice allow', () => {
  const match = new Match(risk, setupFor(risk, { seats: 3, set: ['armies=spread'] }));
  const situation = { terms: match.terms, seat: 0, view: match.view(0) };
  const [{ action, plan }] = riskCoach.advise(situation, {}).options;
  const { battles } = plan.order;
  expect(plan.route).toContain(`${battles[0].from} → ${battles[0].to}`);
  let move = automaticMove(riskOrders, match, 0, plan.order, false);
  expect(move.action).toEqual(action);
  for (; move; move = automaticMove(riskOrders, match, match.actor, move.rest, false))
    match.play(move.action);
  const attacked = [...new Set(match.steps.flatMap((step) => step.action.to ?? []))];
  expect(attacked.length).toBeGreaterThan(0);
  expect(attacked).toEqual(battles.slice(0, attacked.length).map(({ to }) => to));
});

test("a throw's luck is zero over the ways that it can fall, and a won throw is lucky", () => {
  const lucks = throwOdds(3, 1).map(({ chance, defenderLoses }) => {
    const scene = new Scene({
      phase: 'attack',
      armies: [
        { A1: 5, A2: 6 },
        { B1: 1, C1: 9 },
      ],
    });
    const { terms } = scene.state;
    const [before, action, events] = [
      risk.view(scene.state, 'host'),
      { type: 'attack', from: 'A1', to: 'B1', dice: 3 },
      [],
    ];
    const dice = givenDice([defenderLoses ? 5 : 2, 1, 1, 4]);
    const after = risk.view(
      risk.apply(scene.state, action, dice, (event) => events.push(event)),
      'host',
    );
    const happening = { terms, step: { before, action }, events, after, earlier: [], random: dice.deal };
    return { chance, luck: riskCoach.luck(happening, {})[0] };
  });
  expect(lucks[0].luck).toBeGreaterThan(0);
  expect(sum(lucks.map(({ chance, luck }) => chance * luck))).toBeCloseTo(0, 9);
});
