import { type Game, type GameRecord, type GameWithPad, listed, quoted, withPads } from '@parlor/core';
import { Failure } from '@parlor/platform';
import * as z from 'zod';
import { countRow, flagColumn, jsonColumn, timeColumn } from './columns.ts';
import type { Database } from './database.ts';
import { finishedRecord, SETTINGS, settingsColumn } from './history.ts';
import { Identity, isAdministrator } from './rights.ts';
import { SavedGame, type SeatedProfiles } from './saved-game.ts';
import { storedRecord } from './stored-record.ts';

const unfinishedRow = z.object({
  id: z.int(),
  game: z.string(),
  settings: settingsColumn,
  /** One a seat. */
  names: jsonColumn(z.array(z.string())),
  steps: z.int(),
  savedAt: timeColumn,
});
const seatRow = z.object({ seat: z.int(), id: z.int(), username: z.string(), guarded: flagColumn });
const savedRow = z.object({ revision: z.int(), assisted: flagColumn });
const numberRow = z.object({ number: z.int() });

export type UnfinishedGame = Readonly<z.infer<typeof unfinishedRow>>;

export interface ReopenedGame {
  readonly record: GameRecord;
  /** Undefined for a finished game. */
  readonly saved?: SavedGame;
  /** The places in `record.steps` of those that a person was asked for. */
  readonly decisions: readonly number[];
  readonly assisted: boolean;
}

export interface ResumedGame extends ReopenedGame {
  readonly saved: SavedGame;
  readonly profiles: SeatedProfiles;
}

/** Saved games of any other game are passed over, and left alone. So are served ones, which hold others' secrets. */
const UNFINISHED = `saved_games CROSS JOIN games ON id = game_id
  WHERE game IN (SELECT value FROM json_each(?)) AND id NOT IN (SELECT game_id FROM served_games)`;

const namesOf = (games: readonly Game[]): string =>
  JSON.stringify(withPads<GameWithPad>(games).map(({ name }) => name));

export const countUnfinished = (database: Database, games: readonly Game[]): number =>
  database.row(countRow, `SELECT count(*) AS count FROM ${UNFINISHED}`, [namesOf(games)]).count;

/** One page of the saved games, the latest first. */
export function unfinishedGames(
  database: Database,
  games: readonly Game[],
  count: number,
  skipped = 0,
): UnfinishedGame[] {
  return database.rows(
    unfinishedRow,
    `SELECT id, game, ${SETTINGS}, names, steps, saved_at AS savedAt FROM ${UNFINISHED}
     ORDER BY saved_at DESC, id DESC LIMIT ? OFFSET ?`,
    [namesOf(games), count, skipped],
  );
}

function seatsOf(database: Database, id: number): z.infer<typeof seatRow>[] {
  return database.rows(
    seatRow,
    `SELECT seat, id, username, password IS NOT NULL AS guarded
     FROM seats JOIN profiles ON id = profile WHERE game_id = ? ORDER BY seat`,
    [id],
  );
}

/** The usernames of those who sit in the game, have a password and are not among the `present`. */
export function absentPlayers(database: Database, id: number, present: readonly Identity[]): string[] {
  return seatsOf(database, id)
    .filter((seat) => seat.guarded && !present.some((who) => who.id === seat.id))
    .map(({ username }) => username);
}

function requirePlayers(database: Database, id: number, present: readonly Identity[]): void {
  const absent = absentPlayers(database, id, present);
  if (absent.length > 0) throw new Failure(`This game needs the password of ${listed(absent.map(quoted))}.`);
}

function openSaved(database: Database, games: readonly Game[], id: number): ResumedGame | undefined {
  const [state] = database.rows(savedRow, 'SELECT revision, assisted FROM saved_games WHERE game_id = ?', [
    id,
  ]);
  if (state === undefined) return undefined;
  const record = storedRecord(database, games, id, null);
  const identities = new Map(seatsOf(database, id).map((row) => [row.seat, new Identity(row.id)]));
  const decided = 'SELECT number FROM steps WHERE game_id = ? AND decided ORDER BY number';
  return {
    record,
    saved: new SavedGame(database, id, record, state.revision),
    profiles: record.seats.map((_, seat) => identities.get(seat)),
    decisions: database.rows(numberRow, decided, [id]).map(({ number }) => number),
    assisted: state.assisted,
  };
}

/** Opens a saved game of one of the `games`. Everyone in it who has a password must be present. */
export function resumeGame(
  database: Database,
  games: readonly Game[],
  id: number,
  present: readonly Identity[] = [],
): ResumedGame {
  return database.read(() => {
    const resumed = openSaved(database, games, id);
    if (resumed === undefined)
      throw new Failure('That game has been finished or discarded in another window.');
    requirePlayers(database, id, present);
    return resumed;
  });
}

/** Opens a game, finished or not, for the table at which it was begun. */
export function reopenGame(database: Database, game: Game, id: number): ReopenedGame {
  return database.read(() => {
    const resumed = openSaved(database, [game], id);
    if (resumed) return resumed;
    const [result] = database.rows(numberRow, 'SELECT number FROM results WHERE game_id = ?', [id]);
    if (result === undefined) throw new Failure('That game has been discarded.');
    // Marked as assisted, since nothing more is to be stored of it.
    return { record: finishedRecord(database, [game], result.number), decisions: [], assisted: true };
  });
}

/** Deletes a saved game. That takes those who could resume it, or an administrator. */
export function discardGame(database: Database, id: number, present: readonly Identity[] = []): void {
  database.write(() => {
    if (!present.some((who) => isAdministrator(database, who))) requirePlayers(database, id, present);
    database.run('DELETE FROM games WHERE id = (SELECT game_id FROM saved_games WHERE game_id = ?)', [id]);
  });
}
