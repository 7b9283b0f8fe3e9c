import { keepsOf, THROWS } from '@parlor/core/yatzy';
import { expect, test } from 'vitest';
import { HANDFULS, handfuls, KEEPS, keepsFrom } from './handfuls.ts';

test("the handfuls end with the engine's throws, and each throw has the engine's keeps", () => {
  const { dice } = handfuls();
  expect(dice).toHaveLength(HANDFULS);
  expect(dice.slice(KEEPS)).toEqual(THROWS.map((thrown) => thrown.dice));
  for (const thrown of THROWS) {
    const keeps = keepsFrom(thrown.index).map((keep) => dice[keep]);
    expect(keeps.toSorted()).toEqual(keepsOf(thrown.dice).toSorted());
  }
});
