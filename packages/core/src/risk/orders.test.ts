import { expect, test } from 'vitest';
import { orderSchema } from '../orders.ts';
import { risk } from './game.ts';
import { riskOrders } from './orders.ts';
import { cards, Scene } from './testing/index.ts';

const PLAN = {
  type: 'plan',
  exchange: [0, 1, 2],
  placements: [{ territory: 'A1', armies: 7 }],
  battles: [
    { from: 'A1', to: 'B1', beyond: 1, odds: 0.5, share: 0.8 },
    { from: 'B1', to: 'C1', odds: 0.5 },
  ],
};

/** Follows the plan while every attacker's die shows one face and every defender's a 3. */
function followed(face, plan = PLAN) {
  const scene = new Scene({
    phase: 'reinforce',
    toPlace: 3,
    armies: [{ A1: 3 }, { B1: 4, C1: 1 }],
    hands: [cards('A3 B3 C3')],
  });
  const types = [];
  for (let order = orderSchema.parse(plan); order;) {
    const view = risk.view(scene.state, 0);
    const defence = riskOrders.defend(view, scene.state.terms);
    const move = defence
      ? { action: defence, rest: order }
      : riskOrders.follow(order, view, scene.state.terms);
    if (move === undefined) break;
    const dice = defence ? view.battle.dice : (move.action.dice ?? 0);
    scene.play(move.action, [...Array(dice).fill(face), 3, 3]);
    if (!defence) types.push(move.action.type);
    order = move.rest;
  }
  return { types: types.join(' '), view: scene.view };
}

test('a plan exchanges, places and conquers, and leaves the last move-in to the player', () => {
  const { types, view } = followed(6);
  expect(types).toBe('exchange place attack attack move-in attack');
  expect([view.phase, view.territories[0].armies]).toEqual(['move-in', 3]);
});

test('it stops when the odds turn', () => {
  const { types, view } = followed(1);
  expect(types).toBe('exchange place attack attack attack');
  expect([view.phase, view.territories[0].armies]).toEqual(['attack', 4]);
});

test('it has no move with a card or a territory that is not there', () => {
  expect(followed(6, { ...PLAN, exchange: [0, 1, 7] }).types).toBe('');
  expect(followed(6, { ...PLAN, battles: [{ from: 'A1', to: 'Mars' }] }).types).toBe('exchange place');
});
