import type { Seat } from '@parlor/core';
import type { RiskTypes } from '@parlor/core/risk';
import type { Watched } from '../game-definition.ts';

/** Who first began a move with all of a continent, and in which turn. */
export interface FirstHold {
  readonly seat: Seat;
  readonly turn: number;
}

/** Two numbers for each continent: the turn of its first hold, or 0 while there is none, and the seat. */
export function gaugeContinents(match: Watched<RiskTypes>): number[] {
  const readings = match.view('public').continents.flatMap(() => [0, 0]);
  let latest = { turn: 0, mover: 0 };
  const look = (): void => {
    const { turn, mover, phase, continents } = match.view('public');
    if (phase === 'over' || turn === 0 || (turn === latest.turn && mover === latest.mover)) return;
    latest = { turn, mover };
    continents.forEach(({ owner }, index) => {
      if (owner === mover && readings[2 * index] === 0) readings.splice(2 * index, 2, turn, mover);
    });
  };
  look();
  match.listen(look);
  return readings;
}

export const firstHoldIn = (readings: readonly number[], continent: number): FirstHold | null =>
  readings[2 * continent] === 0 ? null : { turn: readings[2 * continent], seat: readings[2 * continent + 1] };
