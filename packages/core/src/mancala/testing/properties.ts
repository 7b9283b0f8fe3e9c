import assert from 'node:assert/strict';
import { pick, sum } from '../../index.ts';
import { assertSameItems, type GameProperties } from '../../testing/invariants/properties.ts';
import { type MancalaTypes, type MancalaView, POWER_UPS } from '../index.ts';

const stonesOf = ({ south, north, stores }: MancalaView): number => sum(south) + sum(north) + sum(stores);

export const mancalaProperties: GameProperties<MancalaTypes> = {
  conserved(before, after, events) {
    assert.equal(stonesOf(after), stonesOf(before));
    assert.ok([after.south, after.north].every((row) => row.every((stones) => stones >= 0)));
    const stores = before.stores.slice();
    const points = before.points.slice();
    for (const event of events) {
      if (event.type !== 'move' && event.type !== 'capture' && event.type !== 'sweep') continue;
      stores[event.seat] += event.stones;
      points[event.seat] += event.type === 'move' ? event.points : event.stones;
    }
    assertSameItems(after.stores, stores);
    assertSameItems(after.points, points);
  },
  tryAction(_, random) {
    const powerUps = pick([[], [], [POWER_UPS[0]], [POWER_UPS[1]], [...POWER_UPS]], random);
    return { hole: random.below(10), ...(powerUps.length > 0 && { powerUps }) };
  },
};
