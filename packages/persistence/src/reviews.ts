// The games that wait for the coach, and what is kept of his reviews.
import type { Outcome, Seat } from '@parlor/core';
import * as z from 'zod';
import { countRow, jsonColumn } from './columns.ts';
import type { Database } from './database.ts';
import { outcomeColumn } from './history.ts';
import { bestKey, type BestKind, isBetter, ledgerKey, personalBests } from './progress.ts';
import { Identity } from './rights.ts';
import { type StoredTexts, storedTexts } from './stored-record.ts';

/** In `helped_steps`, for a game from before those were kept. */
const SOME_STEP = -1;

const idRow = z.object({ gameId: z.int() });
const stepsColumn = jsonColumn(z.array(z.int()));
const finishedRow = z.object({
  number: z.int(),
  outcome: outcomeColumn,
  unranked: z.string().nullable(),
  decided: stepsColumn,
  helped: stepsColumn,
});
const seatRow = z.object({ seat: z.int(), profile: z.int() });
export interface GameToReview {
  readonly gameId: number;
  readonly number: number;
  readonly texts: StoredTexts;
  readonly outcome: Outcome;
  readonly profiles: ReadonlyMap<Seat, Identity>;
  /** The places of the steps that a person is known to have chosen without help. */
  readonly ownSteps: ReadonlySet<number>;
  /** Nobody had any help, so it can set a personal best. */
  readonly unaided: boolean;
}

/** One seat's own decisions in one game. */
export interface SeatReview {
  readonly decisions: number;
  readonly bestMoves: number;
  readonly cost: number;
  readonly luck: number;
  readonly exact: boolean;
  /** One for each move that cost something. */
  readonly slips: readonly { readonly kind: string; readonly cost: number }[];
  readonly blunders: readonly { readonly step: number; readonly cost: number; readonly exact: boolean }[];
}

export interface SeatResult {
  /** Left out, the game could not be reviewed. */
  readonly review?: SeatReview;
  /** Its costs are on the scale of the game's coach against rivals. */
  readonly againstRivals?: boolean;
  /** What the game enters for personal bests. They are compared only under the same rules. */
  readonly entries: readonly { readonly rules: string; readonly kind: BestKind; readonly value: number }[];
}

/** The id of the latest game that waits for its review. */
export const nextToReview = (database: Database): number | undefined =>
  database
    .rows(idRow, 'SELECT game_id AS gameId FROM results WHERE number = (SELECT max(number) FROM unreviewed)')
    .at(0)?.gameId;

/** How many games wait for their review: anyone's, or one profile's, of one game if that is named. */
export function countUnreviewed(database: Database, who?: Identity, game?: string): number {
  if (who === undefined) return database.row(countRow, 'SELECT count(*) AS count FROM unreviewed').count;
  return database.row(
    countRow,
    `SELECT count(*) AS count FROM unreviewed CROSS JOIN results USING (number) CROSS JOIN seats USING (game_id)
     WHERE profile = ?1 AND (?2 IS NULL OR ?2 = (SELECT game FROM games WHERE id = game_id))`,
    [who.id, game ?? null],
  ).count;
}

/** Undefined if the game is not finished, or was kept on a score pad, which does not see every move. */
export function gameToReview(database: Database, gameId: number): GameToReview | undefined {
  const [finished] = database.rows(
    finishedRow,
    `SELECT number, outcome, unranked,
       (SELECT json_group_array(number) FROM steps WHERE game_id = ?1 AND decided) AS decided,
       (SELECT json_group_array(number) FROM helped_steps WHERE game_id = ?1) AS helped
     FROM results WHERE game_id = ?1 AND unranked IS NOT 'real-dice'`,
    [gameId],
  );
  if (finished === undefined) return undefined;
  const { number, outcome, unranked, decided } = finished;
  const helped = new Set(finished.helped);
  const seats = database.rows(seatRow, 'SELECT seat, profile FROM seats WHERE game_id = ?', [gameId]);
  return {
    ...{ gameId, number, outcome, texts: storedTexts(database, gameId) },
    profiles: new Map(seats.map(({ seat, profile }) => [seat, new Identity(profile)])),
    ownSteps: new Set(helped.has(SOME_STEP) ? [] : decided.filter((step) => !helped.has(step))),
    unaided: helped.size === 0 && (unranked === null || unranked === 'solo'),
  };
}

function storeSeat(
  database: Database,
  { number, texts: { name: game } }: GameToReview,
  seat: Seat,
  who: Identity,
  { review, againstRivals, entries }: SeatResult,
): void {
  const {
    decisions = 0,
    bestMoves = 0,
    cost = 0,
    luck = 0,
    exact = true,
    slips = [],
    blunders = [],
  } = review ?? {};
  const ledger = { game, againstRivals };
  const key = ledgerKey(ledger);
  const reviewed = Number(review !== undefined);
  database.run(
    `INSERT INTO review_totals VALUES (?, ?, 1, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
       games = games + 1, reviewed = reviewed + excluded.reviewed, estimated = estimated + excluded.estimated,
       decisions = decisions + excluded.decisions, best_moves = best_moves + excluded.best_moves,
       blunders = blunders + excluded.blunders, cost = cost + excluded.cost, luck = luck + excluded.luck`,
    [who.id, key, reviewed, Number(!exact), decisions, bestMoves, blunders.length, cost, luck],
  );
  if (review) {
    const values = [who.id, key, number, decisions, cost, luck, Number(exact)];
    database.run('INSERT INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?)', values);
  }
  for (const slip of slips) {
    database.run(
      `INSERT INTO slip_totals VALUES (?, ?, ?, 1, ?)
       ON CONFLICT DO UPDATE SET moves = moves + 1, cost = cost + excluded.cost`,
      [who.id, key, slip.kind, slip.cost],
    );
  }
  for (const blunder of blunders) {
    const values = [who.id, game, number, blunder.step, seat, blunder.cost, Number(blunder.exact)];
    database.run('INSERT INTO blunders VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)', values);
  }
  const bests = personalBests(database, who, ledger);
  for (const { rules, kind, value } of entries) {
    const held = bests.find((best) => best.rules === rules && best.kind === kind);
    // Games are reviewed in any order. Of two that are level, the earlier set the record.
    const [best, runnerUp] =
      held === undefined ||
      isBetter(kind, value, held.value) ||
      (value === held.value && number < held.number)
        ? [{ value, number }, held?.value ?? null]
        : [held, held.runnerUp === null || isBetter(kind, value, held.runnerUp) ? value : held.runnerUp];
    const values = [who.id, bestKey(ledger, kind), rules, kind, best.value, best.number, runnerUp];
    database.run('INSERT OR REPLACE INTO personal_bests VALUES (?, ?, ?, ?, ?, ?, ?)', values);
  }
}

/** Adds a game to its profiles' progress, unless it has been added already, perhaps by another process. */
export function storeReview(
  database: Database,
  game: GameToReview,
  resultOf: (seat: Seat) => SeatResult,
): void {
  database.write(() => {
    if (database.run('DELETE FROM unreviewed WHERE number = ?', [game.number]) === 0) return;
    // Read again, since a profile may have been removed meanwhile.
    const seats = database.rows(seatRow, 'SELECT seat, profile FROM seats WHERE game_id = ?', [game.gameId]);
    for (const { seat, profile } of seats)
      storeSeat(database, game, seat, new Identity(profile), resultOf(seat));
  });
}
