import { type Chance, givenDice } from '@parlor/core';
import { holdingNamed, risk, type RiskAction, type RiskState } from '@parlor/core/risk';
import assert from 'node:assert/strict';

export const heading = (title: string): void => console.log(`\n== ${title} ==`);

/** Prints a value, and checks it. */
export function show<Value>(label: string, actual: Value, expected: Value): void {
  console.log(`${label}: ${JSON.stringify(actual)}`);
  assert.deepEqual(actual, expected);
}

/** Prints why something was refused, and checks that it was, for that reason. */
export function showRefusal(label: string, refusal: string | undefined, reason: RegExp): void {
  console.log(`${label}: refused. ${refusal}`);
  assert.match(refusal ?? 'accepted', reason);
}

/** The state after an action that must be legal. */
export function after(state: RiskState, action: RiskAction, chance: Chance = givenDice([])): RiskState {
  assert.equal(risk.check(state, action), undefined);
  return risk.apply(state, action, chance);
}

export const armiesOn = (state: RiskState, ...names: string[]): number[] =>
  names.map((name) => holdingNamed(state, state.terms.board, name).armies);
