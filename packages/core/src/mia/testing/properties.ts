import assert from 'node:assert/strict';
import { pick } from '../../index.ts';
import { assertSameItems, type GameProperties } from '../../testing/invariants/properties.ts';
import { announce, CHECK, LOOK, mia, type MiaTypes, ROLL, VALUES } from '../index.ts';

export const miaProperties: GameProperties<MiaTypes> = {
  conserved({ round: before }, { round: after, phase }, events) {
    const penalties = events.filter((event) => event.type === 'penalised');
    assert.equal(penalties.length, after === before ? 0 : 1);
    if (after === before) return;
    const { seats, reason } = penalties[0];
    const wiped = reason === 'forfeit' && before.settings.rounds === null;
    const due = before.points.map((points, seat) =>
      seats.includes(seat) ? (wiped ? 0 : points - 1) : points,
    );
    assertSameItems(after.points, due);
    const { playing, out, order } = after;
    assert.equal(playing.length + out.length, due.length);
    assert.ok(due.every((_, seat) => playing.includes(seat) || out.some((gone) => gone.seat === seat)));
    if (phase === 'over') return;
    assert.ok(order.length === playing.length && playing.every((seat) => order.includes(seat)));
    if (after.settings.order === 'drawn') return;
    assertSameItems(
      order.map((_, place) => playing[(playing.indexOf(order[0]) + place) % playing.length]),
      order,
    );
    if (reason !== 'mia' && playing.includes(seats[0])) assert.equal(order[0], seats[0]);
  },
  tryAction: (_, random) => pick([CHECK, ROLL, LOOK, announce(pick(VALUES, random))], random),
  otherSecrets(state, viewer, random) {
    const latest = state.announcements.at(-1);
    const looked =
      state.phase === 'announce'
        ? mia.actor(state) === viewer
        : state.phase === 'check-or-roll' && latest?.seat === viewer && latest.looked;
    return looked ? state : { ...state, roll: pick(VALUES, random) };
  },
  eventKeepsSecrets(event, viewer) {
    const mayKnow = event.type === 'shown' || (event.type === 'looked' && event.seat === viewer);
    if (!mayKnow && 'roll' in event) assert.equal(event.roll, null);
  },
};
