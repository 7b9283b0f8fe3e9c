import type { Seating, SettingValues } from '@parlor/core';
import type { GameDefinition } from '../game-definition.ts';
import type { NamedMap } from '../maps/index.ts';
import type { Hypotheses } from '../statistics/index.ts';

/** All that fixes a tournament or, with one seat, a simulation. Its games and batches follow from this alone. */
export interface Run {
  readonly id: string;
  readonly game: GameDefinition;
  readonly settings: SettingValues;
  readonly players: readonly Seating[];
  /** Empty in a game without maps. */
  readonly maps: readonly NamedMap<unknown>[];
  /** The size of a table. */
  readonly seats: number;
  /** For each map and table. */
  readonly gamesEach: number;
  readonly maxTurns: number | null;
  readonly seed: number;
  /** Each game has its own seed, instead of each block. */
  readonly independent: boolean;
  /** The first player is the candidate, and the others are copies of the baseline. */
  readonly sprt: Hypotheses | null;
  /** Whether batches bring back each game's record, and its commentary. */
  readonly records: boolean;
  readonly watch: boolean;
  /** Whether they bring back what the game's `gauge` measures. Such a run is neither stored nor queued. */
  readonly gauged?: boolean;
  /** In a gauntlet, so many of the last players are the opponents. Each of the others meets them alone. */
  readonly opponents?: number;
  /** An outside bot's time for a decision. Left out, it is the usual one. */
  readonly timeMs?: number;
  /** The blocks in the first batch. Left out, one. Stored batches are found by their size, so a run keeps its own. */
  readonly firstBatch?: number;
  /** By name, the `revision` that each built-in bot had when the run was planned, if any had one. */
  readonly revisions?: Readonly<Record<string, number>>;
}

/** A run or a job as JSON data, for the database and the queue. A game file goes by its name and hash, never its path. */
export function asJson<Value extends { readonly game: GameDefinition }>(value: Value): object {
  return { ...value, game: value.game.name, source: value.game.source };
}

export const isSimulation = ({ seats }: Pick<Run, 'seats'>): boolean => seats === 1;

/** Copies of one bot have no better player to find. Such a run measures the seats. */
export const isAmongCopies = ({ players }: Pick<Run, 'players'>): boolean =>
  players.every(({ player }) => player === players[0].player);
