import type { Bot, GameTypes, Seat, Terms } from '@parlor/core';
import type { SolverTables, SolverTableSpec } from './tables/index.ts';

/** A built-in way to play one game. */
export interface BotKind<T extends GameTypes = GameTypes> {
  readonly name: string;
  /** How it plays, in one line of at most 70 characters. */
  readonly summary: string;
  /** From 1, and raised whenever its play against opponents changes, so that no run mixes old games with new. */
  readonly revision?: number;
  /** Its seat is given the right to cheat. */
  readonly cheats?: boolean;
  /** Why it cannot play on these terms, or undefined. */
  checkTerms?(terms: Terms<T>): string | undefined;
  /** The tables that it plays from. They are loaded before the first match. */
  tables?(settings: T['settings']): readonly SolverTableSpec[];
  /** Called anew for each match, so nothing carries over. */
  create(terms: Terms<T>, seat: Seat, tables: SolverTables): Bot<T>;
}
