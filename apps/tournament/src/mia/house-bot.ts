import type { SolverTables } from '@parlor/ai';
import { makeBot } from '@parlor/arena';
import { miaDefinition } from '@parlor/arena/games/mia';
import { type Bot, range, type Seat, type Seating } from '@parlor/core';
import type { MiaEvent, MiaTypes, MiaView } from '@parlor/core/mia';
import { MOST_NAMES } from '@parlor/observers/mia';
import { ONE_ROUND } from './round.ts';

/** For each seat of a round, that player's lasting seat in the dojo. */
type Seats = readonly Seat[];

function pointsBySeat(points: readonly number[], seats: Seats): number[] {
  const spread = new Array<number>(Math.max(...seats) + 1).fill(0);
  seats.forEach((seat, inRound) => (spread[seat] = points[inRound]));
  return spread;
}

function reseatedEvent(event: MiaEvent, seats: Seats): MiaEvent {
  const all = (inRound: Seats): Seats => inRound.map((seat) => seats[seat]);
  switch (event.type) {
    case 'round-started':
      return { ...event, order: all(event.order) };
    case 'checked':
      return { ...event, seat: seats[event.seat], announcer: seats[event.announcer] };
    case 'penalised':
      return { ...event, seats: all(event.seats) };
    case 'round-ended':
      return { ...event, points: pointsBySeat(event.points, seats) };
    case 'game-ended':
      return { ...event, winners: all(event.winners) };
    default:
      return { ...event, seat: seats[event.seat] };
  }
}

const reseatedView = (view: MiaView, seats: Seats): MiaView => ({
  ...view,
  order: view.order.map((seat) => seats[seat]),
  actor: view.actor === null ? null : seats[view.actor],
  announcements: view.announcements.map((said) => ({ ...said, seat: seats[said.seat] })),
  points: pointsBySeat(view.points, seats),
});

/**
 * A built-in bot that stays for the whole dojo. Each round numbers its seats anew, so the bot is shown
 * the lasting ones instead: what it learns of a player then holds from round to round.
 */
export function houseBot(
  seating: Seating,
  seat: Seat,
  tables: SolverTables,
): (seats: Seats) => Bot<MiaTypes> {
  const terms = { ...ONE_ROUND, rights: range(MOST_NAMES).map(() => seating.rights) };
  const { decide, observe } = makeBot(miaDefinition, seating.player, terms, seat, tables);
  return (seats) => ({
    decide: (view, random) => decide(reseatedView(view, seats), random),
    observe: observe && ((event) => observe(reseatedEvent(event, seats))),
  });
}
