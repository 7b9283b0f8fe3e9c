import type { Seat } from './game.ts';

/** How a match ended. The lists have one entry a seat. */
export interface Outcome {
  /** 1 is best. Seats that tie share a place, and the places after it are skipped: 1, 1, 3. */
  readonly places: readonly number[];
  readonly scores: readonly number[];
  readonly turns: number;
  /** A limit on turns ended the game before anyone had won it. */
  readonly cutOff: boolean;
}

/** Places from one number a seat, the highest first. Give a seat that forfeited `-Infinity`. */
export function placesBy(merits: readonly number[]): number[] {
  return merits.map((own) => {
    let place = 1;
    for (const other of merits) if (other > own) place++;
    return place;
  });
}

/** The one seat in first place, or undefined for a draw. */
export function winnerOf({ places }: Outcome): Seat | undefined {
  const first = places.indexOf(1);
  return first === places.lastIndexOf(1) ? first : undefined;
}
