import { replaced } from '../arrays.ts';
import type { Emit, Seat } from '../game.ts';
import type { MancalaAction } from './actions.ts';
import { NO_POWER_UPS, POWER_UPS, type PowerUp, type SpecialStone } from './arcade.ts';
import { otherSide, seatOf, type Side } from './board.ts';
import { isEmpty, sweep } from './ending.ts';
import type { EventOf } from './events.ts';
import {
  type Direction,
  facing,
  nextWithStones,
  pathOf,
  placeAt,
  type Ring,
  ringOf,
  rowAt,
  sow,
  storeOf,
} from './ring.ts';
import { type MancalaTypes, type MancalaView, withCapture } from './types.ts';

const without = (powerUps: readonly PowerUp[], gone: readonly PowerUp[]): PowerUp[] =>
  powerUps.filter((powerUp) => !gone.includes(powerUp));

const added = (bySeat: readonly number[], seat: Seat, gain: number): readonly number[] =>
  seat === 0 ? [bySeat[0] + gain, bySeat[1]] : [bySeat[0], bySeat[1] + gain];

const pointsAStoneWith = (inForce: readonly PowerUp[]): number =>
  inForce.length > 0 && inForce.includes('double-points') ? 2 : 1;

function declare(
  view: MancalaView,
  seat: Seat,
  named: readonly PowerUp[],
  emit?: Emit<MancalaTypes>,
): MancalaView {
  const inForce = POWER_UPS.filter((powerUp) => named.includes(powerUp));
  if (emit) for (const powerUp of inForce) emit({ type: 'power-up', seat, powerUp });
  return { ...view, inForce, powerUps: replaced(view.powerUps, seat, without(view.powerUps[seat], inForce)) };
}

interface Sown {
  /** The cell of the last stone. */
  readonly last: number;
  readonly relays: number;
  readonly inForce: readonly PowerUp[];
}

/**
 * Sows the chosen hole and its relays. This always ends: in either direction every lap leaves a stone in
 * the store for good, and Continue Turn jumps only once.
 */
function sowHole(
  ring: Ring,
  view: MancalaView,
  mover: Side,
  hole: number,
  special: SpecialStone | undefined,
  emit?: Emit<MancalaTypes>,
): Sown {
  const seat = seatOf(mover);
  let direction: Direction = 1;
  let from = hole - 1;
  let stones = ring[from];
  if (special !== undefined) {
    if (special === 'reverse') direction = -1;
    if (special === 'switch-sides' && ring[facing(ring, from)] > 0) from = facing(ring, from);
    stones = special === 'half-hand' ? Math.ceil(ring[from] / 2) : ring[from];
    emit?.({ type: 'special-stone', seat, stone: special, hole, from: placeAt(ring, from, mover), stones });
  }

  let cause: EventOf<'sow'>['cause'] = 'choice';
  let { inForce } = view;
  for (let relays = 0; ; stones = ring[from]) {
    emit?.({
      type: 'sow',
      seat,
      cause,
      from: placeAt(ring, from, mover),
      into: pathOf(ring, from, stones, direction, mover),
      pointsAStone: pointsAStoneWith(inForce),
    });
    const last = sow(ring, from, stones, direction);
    if (last === storeOf(ring) || view.mode === 'kalah') return { last, relays, inForce };
    if (ring[last] > 1) {
      cause = 'relay';
      from = last;
      relays++;
    } else if (inForce.length > 0 && inForce.includes('continue-turn')) {
      cause = 'continue-turn';
      from = nextWithStones(ring, last, direction);
      inForce = without(inForce, ['continue-turn']);
    } else return { last, relays, inForce };
  }
}

/** Takes a lone last stone on the mover's side, with the stones opposite, off the ring. Returns how many. */
function capture(ring: Ring, last: number, always: boolean): number {
  if (last >= storeOf(ring) || ring[last] > 1) return 0;
  const opposite = facing(ring, last);
  if (ring[opposite] === 0 && !always) return 0;
  const stones = 1 + ring[opposite];
  ring[last] = ring[opposite] = 0;
  return stones;
}

/** One legal move, once chance has said which special stone, if any, the chosen hole yields. */
export function makeMove(
  before: MancalaView,
  { hole, powerUps }: MancalaAction,
  special?: SpecialStone,
  emit?: Emit<MancalaTypes>,
): MancalaView {
  const mover = before.toMove;
  if (mover === null) throw new Error('A finished game has no moves.');
  const seat = seatOf(mover);
  const view = powerUps?.length ? declare(before, seat, powerUps, emit) : before;
  const ring = ringOf(seat === 0 ? view.south : view.north, seat === 0 ? view.north : view.south);
  const { last, relays, inForce } = sowHole(ring, view, mover, hole, special, emit);
  const store = storeOf(ring);
  const stones = ring[store];
  const points = stones * pointsAStoneWith(inForce);
  const captured = view.mode === 'kalah' ? capture(ring, last, view.capture === 'always') : 0;

  const south = rowAt(ring, seat === 0 ? 0 : store + 1);
  const north = rowAt(ring, seat === 0 ? store + 1 : 0);
  const over = isEmpty(south) || isEmpty(north);
  const again = last === store && !over;
  emit?.({ type: 'move', seat, hole, relays, stones, points, again });
  if (captured > 0) emit?.({ type: 'capture', seat, hole: last + 1, stones: captured });

  const stores = added(view.stores, seat, stones + captured);
  const moved: MancalaView = {
    mode: view.mode,
    south,
    north,
    stores,
    // Until Double Points part them, the two are one array.
    points:
      view.points === view.stores && points === stones ? stores : added(view.points, seat, points + captured),
    toMove: again ? mover : otherSide(mover),
    turn: again || over ? view.turn : view.turn + 1,
    freeMove: again,
    powerUps: view.powerUps,
    inForce: again ? inForce : NO_POWER_UPS,
    forfeited: null,
  };
  const after = withCapture(moved, view.capture);
  return over ? sweep(after, emit) : after;
}

interface Outlook {
  readonly after: MancalaView;
  /** What the mover gains, with a sweep. */
  readonly points: number;
  readonly captures: number;
}

/** What a legal move would do if its hole yields no special stone. */
export function outlookOf(view: MancalaView, action: MancalaAction): Outlook {
  let captures = 0;
  const note: Emit<MancalaTypes> = (event) => {
    if (event.type === 'capture') captures = event.stones;
  };
  // Only kalah captures, and the events of relays cost far more than the move.
  const after = makeMove(view, action, undefined, view.mode === 'kalah' ? note : undefined);
  const seat = view.toMove === 'south' ? 0 : 1;
  return { after, points: after.points[seat] - view.points[seat], captures };
}
