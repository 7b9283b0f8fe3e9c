import {
  findGame,
  type Game,
  type GameRecord,
  type GameWithPad,
  settingValuesSchema,
  titleOf,
} from '@parlor/core';
import * as z from 'zod';
import { countRow, jsonColumn, timeColumn } from './columns.ts';
import type { Database } from './database.ts';
import { UNRANKED } from './results.ts';
import type { Identity } from './rights.ts';
import { storedRecord } from './stored-record.ts';

export const outcomeColumn = jsonColumn(
  z.object({ places: z.array(z.int()), scores: z.array(z.number()), turns: z.int(), cutOff: z.boolean() }),
);

/** For a query on `games`. A damaged game is still listed, as one without settings. */
export const SETTINGS = `iif(json_valid(frame), frame -> '$.settings', NULL) AS settings`;
export const settingsColumn = jsonColumn(settingValuesSchema).catch({});

/** What a stored game is called: "Yahtzee" for Yatzy on that sheet, and its bare name if it is none of the `games`. */
export function storedTitle(games: readonly Game[], stored: Pick<FinishedGame, 'game' | 'settings'>): string {
  const game = findGame<GameWithPad>(games, stored.game);
  return game ? titleOf(game, stored.settings) : stored.game;
}

const finishedRow = z.object({
  /** From 1, in the order in which the games ended. */
  number: z.int(),
  game: z.string(),
  settings: settingsColumn,
  /** One a seat, as they were called then. */
  names: jsonColumn(z.array(z.string())),
  finishedAt: timeColumn,
  outcome: outcomeColumn,
  unranked: z.enum(UNRANKED).nullable(),
});
const playedRow = finishedRow.extend({ seat: z.int() });
const resultRow = z.object({ id: z.int(), outcome: outcomeColumn });

export type FinishedGame = Readonly<z.infer<typeof finishedRow>>;

/** The number of the latest finished game, which is also how many there are. */
export const latestResult = (database: Database): number =>
  database.row(countRow, 'SELECT coalesce(max(number), 0) AS count FROM results').count;

/** One page of the history: the games numbered above `after` and up to `upTo`, the latest first. */
export function finishedGames(database: Database, after: number, upTo: number): FinishedGame[] {
  return database.rows(
    finishedRow,
    `SELECT number, game, ${SETTINGS}, names, finished_at AS finishedAt, outcome, unranked
     FROM results JOIN games ON id = game_id WHERE number > ? AND number <= ? ORDER BY number DESC`,
    [after, upTo],
  );
}

/** The finished games in which a profile sat, with its seat: so many of those numbered below `before`, the latest first. */
export function gamesPlayedBy(
  database: Database,
  who: Identity,
  before: number,
  count: number,
): (FinishedGame & { readonly seat: number })[] {
  return database.rows(
    playedRow,
    `SELECT number, game, ${SETTINGS}, names, finished_at AS finishedAt, outcome, unranked, seat
     FROM played_games JOIN results USING (number) JOIN games ON id = game_id
     WHERE profile = ? AND number < ? ORDER BY number DESC LIMIT ?`,
    [who.id, before, count],
  );
}

export function finishedRecord(database: Database, games: readonly Game[], number: number): GameRecord {
  const sql = 'SELECT game_id AS id, outcome FROM results WHERE number = ?';
  const { id, outcome } = database.row(resultRow, sql, [number]);
  return storedRecord(database, games, id, outcome);
}
