import type { GameTypes, Result, SettingsSchema } from '@parlor/core';
import type { Tasks } from '@parlor/platform';
import type { Advice, Coach } from './coach.ts';
import type { SolverTables, SolverTableSpec } from './tables/index.ts';

/** An answer for programs and for people. */
export interface Findings {
  readonly json: Readonly<Record<string, unknown>>;
  readonly lines: readonly string[];
}

/** `parlor solve`. */
export interface Solver<T extends GameTypes = GameTypes> {
  /** What its value is, and the value of a game that favours no seat. A game played alone has none. */
  readonly measure: { readonly name: string; readonly even?: number };
  /** The table to compute, or why the game cannot be solved under these settings. */
  table(settings: T['settings']): Result<SolverTableSpec>;
  report(
    settings: T['settings'],
    table: Float64Array,
  ): Findings & { readonly json: { readonly value: number } };
}

/** A flag of a short form, such as `--throws-left <n>`. */
interface Flag {
  readonly name: string;
  readonly value: string;
  readonly meaning: string;
}

/** Works out the advice. One that can take seconds tells which share of it is done. */
export type Answer<T extends GameTypes = GameTypes> = (
  tables: SolverTables,
  onProgress?: (share: number) => void,
) => Advice<T['action']>;

/** `parlor advise`: a position from outside any match. */
export interface Adviser<T extends GameTypes = GameTypes> {
  readonly settings: SettingsSchema<T['settings']>;
  readonly tables: Coach<T>['tables'];
  /** What an answer's values are, in words, and how to show one. They need not be on the coach's scale. */
  readonly valueName: string;
  show(value: number): string;
  /** The same, for an answer that names a `scale`. */
  readonly againstRivals?: Pick<Adviser<T>, 'valueName' | 'show'>;
  readonly flags: readonly Flag[];
  /** Whole commands, for the help. */
  readonly examples: readonly string[];
  /** Turns a short form into the position as JSON would have it. Flags go by their `name`. */
  fromWords(
    words: readonly string[],
    flags: Readonly<Partial<Record<string, string>>>,
    settings: T['settings'],
  ): Result<unknown>;
  /** Refuses an impossible position before any table is loaded; else gives the way to the answer. */
  read(position: unknown, settings: T['settings']): Result<Answer<T>>;
}

/** `parlor odds`. */
export interface Oddsmaker<T extends GameTypes = GameTypes> {
  readonly examples: readonly string[];
  odds(words: readonly string[], settings: T['settings']): Result<Findings>;
}

/** How a game's puzzles are found. The bots that it names remember nothing, and it needs a `master` too. */
export interface Puzzler<T extends GameTypes = GameTypes> {
  /** The least that the second-best move must cost, on the coach's scale. */
  readonly gap: number;
  readonly seats: number;
  /** They play the games. One of them is drawn for each move. */
  readonly players: readonly string[];
  /** Simple bots, of which one must go wrong. The first that does makes the natural move. */
  readonly natural: readonly string[];
  /** Stands in for them if they never do. */
  readonly lastResort?: string;
  /** The weakest first. The further up a puzzle fools them, the harder it is taken to be. */
  readonly ladder: readonly string[];
  /** Why nothing is exact under these settings, or undefined. */
  checkSettings?(settings: T['settings']): string | undefined;
  /** The decision as the adviser reads it, or undefined for one that should not be posed. */
  positionOf(view: T['view']): unknown;
}

/** All that Parlor knows about playing one game well. */
export interface Expert<T extends GameTypes = GameTypes> {
  readonly coach?: Coach<T>;
  readonly solver?: Solver<T>;
  readonly oddsmaker?: Oddsmaker<T>;
  readonly puzzler?: Puzzler<T>;
  /** What its tables' builders run in the pool, for the worker to serve. */
  readonly tasks?: Tasks;
}
