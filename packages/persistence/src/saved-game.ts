import type { GameRecord, GameTypes, Seating, Step } from '@parlor/core';
import { Failure } from '@parlor/platform';
import * as z from 'zod';
import { flagColumn, idRow } from './columns.ts';
import type { Database } from './database.ts';
import { type Ending, storeResult, whyUnranked } from './results.ts';
import type { Identity } from './rights.ts';

/** The saved game was changed from elsewhere since it was opened here. Nothing was written. */
export class Overtaken extends Failure {
  constructor() {
    super('This game has been changed in another window.');
  }
}

/** One entry a seat: its profile, or undefined for a guest or a bot. */
export type SeatedProfiles = readonly (Identity | undefined)[];

const assistedRow = z.object({ assisted: flagColumn });

/**
 * The right to add to one saved game. Each write raises the game's revision and must know the one before,
 * so of two windows on one game the first to write goes on, and the other gets `Overtaken`.
 */
export class SavedGame {
  constructor(
    private readonly database: Database,
    readonly id: number,
    private readonly frame: { readonly game: string; readonly seats: readonly Seating[] },
    private revision: number,
  ) {}

  /** To write with inside a larger transaction: if that is rolled back, this one still knows the revision. */
  copy(): SavedGame {
    return new SavedGame(this.database, this.id, this.frame, this.revision);
  }

  /**
   * Stores the next step. `decided` marks one that a person was asked for.
   * The last step comes with the ending, which enters the history and the leaderboard with it.
   */
  add(step: Step<GameTypes>, decided: boolean, ending?: Ending): void {
    const { database, id, frame } = this;
    this.change('steps = steps + 1', [], () => {
      database.run(
        'INSERT INTO steps VALUES (?, (SELECT steps - 1 FROM saved_games WHERE game_id = ?), ?, ?)',
        [id, id, JSON.stringify(step), Number(decided)],
      );
      if (ending === undefined) return;
      const { assisted } = database.row(assistedRow, 'SELECT assisted FROM saved_games WHERE game_id = ?', [
        id,
      ]);
      storeResult(database, id, frame.game, ending, whyUnranked(frame, assisted));
    });
  }

  /** Keeps only that many steps. The game is assisted from then on. */
  rewind(steps: number): void {
    this.change('steps = min(steps, ?), assisted = 1', [steps], () => {
      this.database.run('DELETE FROM steps WHERE game_id = ? AND number >= ?', [this.id, steps]);
    });
  }

  /** The game will be kept but not ranked. Help taken in any window counts. */
  markAssisted(): void {
    this.database.run('UPDATE saved_games SET assisted = 1 WHERE game_id = ?', [this.id]);
  }

  /** The steps at these places are not the player's own work, whether they have been taken yet or not. */
  markHelped(steps: readonly number[]): void {
    const sql = 'INSERT OR IGNORE INTO helped_steps SELECT game_id, ? FROM saved_games WHERE game_id = ?';
    for (const step of steps) this.database.run(sql, [step, this.id]);
  }

  private change(assignments: string, values: readonly number[], work: () => void): void {
    this.database.write(() => {
      const changed = this.database.run(
        `UPDATE saved_games SET ${assignments}, revision = revision + 1, saved_at = ?
         WHERE game_id = ? AND revision = ?`,
        [...values, Date.now(), this.id, this.revision],
      );
      if (changed === 0) throw new Overtaken();
      work();
    });
    this.revision++;
  }
}

/** Stores a record's frame as a game without steps. A profile that has been removed sits as a guest. */
export function startGame(database: Database, record: GameRecord, profiles: SeatedProfiles = []): SavedGame {
  const seated = profiles.flatMap((profile) => profile?.id ?? []);
  if (new Set(seated).size < seated.length) throw new Failure('A profile can take only one seat.');
  const names = JSON.stringify(record.seats.map(({ name }) => name));
  const frame = JSON.stringify({ ...record, outcome: undefined, steps: undefined });
  return database.write(() => {
    const sql = 'INSERT INTO games (game, names, frame) VALUES (?, ?, ?) RETURNING id';
    const { id } = database.row(idRow, sql, [record.game, names, frame]);
    database.run('INSERT INTO saved_games VALUES (?, 0, 0, 0, ?)', [id, Date.now()]);
    profiles.forEach((profile, seat) => {
      if (profile)
        database.run('INSERT INTO seats SELECT ?, ?, id FROM profiles WHERE id = ?', [id, seat, profile.id]);
    });
    return new SavedGame(database, id, record, 0);
  });
}
