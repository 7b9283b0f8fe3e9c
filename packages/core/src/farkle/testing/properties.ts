import assert from 'node:assert/strict';
import { assertSameItems, type GameProperties } from '../../testing/invariants/properties.ts';
import type { FarkleTypes } from '../index.ts';

export const farkleProperties: GameProperties<FarkleTypes> = {
  conserved({ settings, view: before }, { view: after }, events) {
    const scores = before.scores.slice();
    const opened = before.opened?.slice();
    for (const event of events) {
      if (event.type === 'banked') {
        assert.ok(event.points >= Math.max(settings.minimum, opened?.[event.seat] ? 0 : settings.opening));
        scores[event.seat] += event.points;
        if (opened) opened[event.seat] = true;
      }
      if (event.type === 'farkled') scores[event.seat] -= event.penalty;
    }
    assertSameItems(after.scores, scores);
    assert.deepEqual(after.opened, opened ?? null);
    assert.ok(scores.every((score) => score >= 0));
    assert.equal(after.roll.length + after.setAside.length, 6);
  },
  tryAction: ({ view }, random) => ({
    keep: [...view.roll, 1 + random.below(6)]
      .filter(() => random.below(3) === 0)
      .slice(0, 6)
      .sort(),
    then: random.below(2) ? 'roll' : 'bank',
  }),
};
