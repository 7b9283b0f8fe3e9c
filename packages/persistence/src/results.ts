import { isPad, type Outcome, type Seating, winnerOf } from '@parlor/core';
import { countRow } from './columns.ts';
import type { Database } from './database.ts';
import { rateResults } from './ratings.ts';

/** Why a game doesn't count: a hint or undo was used, a cheater sat, there was nobody to beat, or people threw the dice. */
export const UNRANKED = ['assisted', 'cheater', 'solo', 'real-dice'] as const;
export type Unranked = (typeof UNRANKED)[number];

export interface Ending {
  readonly outcome: Outcome;
  /** How often each thing that the game counts has happened. */
  readonly tallies?: Readonly<Record<string, number>>;
}

export function whyUnranked(
  { game, seats }: { readonly game: string; readonly seats: readonly Seating[] },
  assisted: boolean,
): Unranked | null {
  if (isPad(game)) return 'real-dice';
  if (seats.some(({ rights }) => rights.cheat)) return 'cheater';
  if (seats.length === 1) return 'solo';
  return assisted ? 'assisted' : null;
}

function addToTotals(database: Database, id: number, game: string, outcome: Outcome): void {
  const winner = winnerOf(outcome);
  outcome.places.forEach((place, seat) => {
    const [win, loss] = [Number(seat === winner), Number(place > 1)];
    database.run(
      `INSERT INTO totals SELECT profile, ?, ?, ?, ? FROM seats WHERE game_id = ? AND seat = ?
       ON CONFLICT DO UPDATE SET
         wins = wins + excluded.wins, losses = losses + excluded.losses, draws = draws + excluded.draws`,
      [game, win, loss, 1 - win - loss, id, seat],
    );
  });
}

/** Turns a saved game into a finished one. It belongs in the transaction of the last step. */
export function storeResult(
  database: Database,
  id: number,
  game: string,
  { outcome, tallies = {} }: Ending,
  unranked: Unranked | null,
): void {
  database.run('DELETE FROM saved_games WHERE game_id = ?', [id]);
  const { count: earlier } = database.row(
    countRow,
    `INSERT INTO results (game_id, finished_at, outcome, unranked, tallies) VALUES (?, ?, ?, ?, ?)
     RETURNING number - 1 AS count`,
    [id, Date.now(), JSON.stringify(outcome), unranked, JSON.stringify(tallies)],
  );
  if (unranked === null) {
    addToTotals(database, id, game, outcome);
    rateResults(database, earlier);
  }
  for (const [name, count] of Object.entries(tallies)) {
    database.run(
      'INSERT INTO tallies VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count',
      [game, name, count],
    );
  }
}
