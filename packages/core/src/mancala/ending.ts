import { sum } from '../arrays.ts';
import type { Emit, Seat } from '../game.ts';
import { type Outcome, placesBy, winnerOf } from '../outcome.ts';
import { NO_POWER_UPS } from './arcade.ts';
import { seatOf, SIDES, USUAL_HOLES } from './board.ts';
import { type MancalaTypes, type MancalaView, withCapture } from './types.ts';

export function isEmpty(row: readonly number[]): boolean {
  // The usual size is written out, as in ring.ts.
  if (row.length === USUAL_HOLES) return (row[0] | row[1] | row[2] | row[3] | row[4] | row[5]) === 0;
  return sum(row) === 0;
}

export const outcome = ({ points, forfeited, turn }: MancalaView): Outcome => ({
  places: placesBy(forfeited === null ? points : SIDES.map((side) => (side === forfeited ? -Infinity : 0))),
  scores: points,
  turns: turn,
  cutOff: false,
});

/** The seat that would still lose if it stored every stone that is left, at two points each if it can. */
export function sureLoser({
  south,
  north,
  points,
  powerUps,
  inForce,
  toMove,
}: MancalaView): Seat | undefined {
  if (toMove === null) return undefined;
  const behind = points[0] < points[1] ? 0 : 1;
  const doubles = [...powerUps[behind], ...(seatOf(toMove) === behind ? inForce : [])].includes(
    'double-points',
  );
  const most = points[behind] + (sum(south) + sum(north)) * (doubles ? 2 : 1);
  return most < points[1 - behind] ? behind : undefined;
}

function announced(ended: MancalaView, emit?: Emit<MancalaTypes>): MancalaView {
  emit?.({ type: 'game-over', winner: winnerOf(outcome(ended)) ?? null, points: ended.points });
  return ended;
}

/** Ends the game when a side is empty: the stones on the other go to its store, at a point each. */
export function sweep(view: MancalaView, emit?: Emit<MancalaTypes>): MancalaView {
  const left = [sum(view.south), sum(view.north)];
  if (emit) left.forEach((stones, seat) => stones > 0 && emit({ type: 'sweep', seat, stones }));
  const empty = isEmpty(view.south) ? view.south : view.north;
  const swept: MancalaView = {
    mode: view.mode,
    south: empty,
    north: empty,
    stores: [view.stores[0] + left[0], view.stores[1] + left[1]],
    points: [view.points[0] + left[0], view.points[1] + left[1]],
    toMove: null,
    turn: view.turn,
    freeMove: false,
    powerUps: view.powerUps,
    inForce: NO_POWER_UPS,
    forfeited: null,
  };
  return announced(withCapture(swept, view.capture), emit);
}

/** The side loses, and the stones stay where they are. */
export function forfeit(
  view: MancalaView,
  side: MancalaView['toMove'],
  emit?: Emit<MancalaTypes>,
): MancalaView {
  if (side === null) throw new Error('A finished game cannot be forfeited.');
  emit?.({ type: 'forfeit', seat: seatOf(side) });
  return announced({ ...view, toMove: null, freeMove: false, inForce: NO_POWER_UPS, forfeited: side }, emit);
}
