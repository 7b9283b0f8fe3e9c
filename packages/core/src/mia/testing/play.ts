import assert from 'node:assert/strict';
import { givenDice, termsOf } from '../../index.ts';
import { setupFor } from '../../testing/index.ts';
import { announce, CHECK, LOOK, mia, ROLL } from '../index.ts';

/** Plays moves such as "roll look 61 check" with given dice, from a round that goes in seat order. */
export function play(moves, dice, { seats = 3, set = [], points } = {}) {
  const chance = { ...givenDice(dice), deal: { below: (bound) => bound - 1 } };
  let state = mia.setup(termsOf(setupFor(mia, { seats, set })), chance);
  if (points) state = { ...state, round: { ...state.round, points } };
  const events = [];
  const emit = (event) => events.push(event);
  for (const move of moves.split(' ').filter(Boolean)) {
    if (move === 'fault') {
      state = mia.fault(state, chance, emit);
      continue;
    }
    const action = { roll: ROLL, look: LOOK, check: CHECK }[move] ?? announce(move);
    assert.equal(mia.check(state, action), undefined);
    state = mia.apply(state, action, chance, emit);
  }
  const find = (wanted) => events.find(({ type }) => type === wanted);
  return { state, events, find, view: mia.view(state, 'public') };
}
