import { replaced } from '@parlor/core';
import type { MancalaEvent, MancalaTypes } from '@parlor/core/mancala';
import { type Observable, scan } from 'rxjs';
import type { Feed } from '../feed.ts';

/** What one player has done so far. */
export interface Tally {
  readonly moves: number;
  readonly freeMoves: number;
  readonly relays: number;
  /** The most relays in one move. */
  readonly longestRelay: number;
  readonly captured: number;
  readonly specialStones: number;
}

export interface Progress {
  /** One a seat. */
  readonly tallies: readonly Tally[];
  /** South's points less north's, after each move. */
  readonly leads: readonly number[];
}

const NOTHING: Tally = { moves: 0, freeMoves: 0, relays: 0, longestRelay: 0, captured: 0, specialStones: 0 };

function counting(tally: Tally, event: MancalaEvent): Tally {
  if (event.type === 'capture') return { ...tally, captured: tally.captured + event.stones };
  if (event.type === 'special-stone') return { ...tally, specialStones: tally.specialStones + 1 };
  if (event.type !== 'move') return tally;
  return {
    ...tally,
    moves: tally.moves + 1,
    freeMoves: tally.freeMoves + Number(event.again),
    relays: tally.relays + event.relays,
    longestRelay: Math.max(tally.longestRelay, event.relays),
  };
}

const withEvent = (tallies: readonly Tally[], event: MancalaEvent): readonly Tally[] =>
  'seat' in event ? replaced(tallies, event.seat, counting(tallies[event.seat], event)) : tallies;

/** The panels of the game so far. */
export function progressOf({ updates }: Feed<MancalaTypes>): Observable<Progress> {
  const start: Progress = { tallies: [NOTHING, NOTHING], leads: [] };
  return updates.pipe(
    scan(
      ({ tallies, leads }, { events, view: { points } }) => ({
        tallies: events.reduce(withEvent, tallies),
        leads: events.some(({ type }) => type === 'move') ? [...leads, points[0] - points[1]] : leads,
      }),
      start,
    ),
  );
}
