import type * as z from 'zod';
import type { Chance } from './chance.ts';
import type { Outcome } from './outcome.ts';
import type { Random } from './random.ts';
import type { Result } from './result.ts';
import type { SettingsSchema, SettingValues } from './settings.ts';

/** A place at the table, from 0, in the order of play. */
export type Seat = number;

/** Who is looking: a seat sees its own secrets, the public sees none and the host sees every seat's. */
export type Viewer = Seat | 'public' | 'host';

/** What the referee knows of a seat. A player's name grants nothing. */
export interface Rights {
  readonly person: boolean;
  readonly cheat: boolean;
}

/** The types that make one game. Each is plain, immutable data that survives JSON. */
export interface GameTypes {
  readonly settings: SettingValues;
  /** What the game is played on, such as a map; null where that is always the same. */
  readonly board: unknown;
  readonly state: unknown;
  readonly action: unknown;
  readonly event: unknown;
  readonly view: unknown;
}

/** All that is agreed before a match, and known to every player. */
export interface Terms<T extends GameTypes = GameTypes> {
  readonly settings: T['settings'];
  readonly board: T['board'];
  /** One entry a seat. */
  readonly rights: readonly Rights[];
  /** Null leaves it to the game's own rule. */
  readonly maxTurns: number | null;
  /** The version of the rules that the match began under. Left out, the latest. */
  readonly rulesVersion?: number;
}

/** A legal action. With a range it stands for one action an amount, and itself holds the largest. */
export interface Choice<Action> {
  readonly action: Action;
  readonly range?: readonly [least: number, most: number];
}

export type Emit<T extends GameTypes> = (event: T['event']) => void;

/** Boards that users can choose, and write as files. */
export interface MapFormat<Board> {
  /** By name. The first is the default. */
  readonly builtIn: ReadonlyMap<string, () => Board>;
  readonly extension: string;
  /** A sentence for one who brought another kind of file. */
  readonly description: string;
  readonly maxBytes: number;
  /** The board, or the first reason to refuse the text. */
  read(text: string, name: string): Result<Board>;
  nameOf(board: Board): string;
  /** The board without what these settings make no use of, as outside bots are sent it. */
  asPlayed?(board: Board, settings: SettingValues): Board;
}

/** How a score pad's steps differ from decisions. */
export interface PadRules<T extends GameTypes = GameTypes> {
  /** The actor has nothing to decide: he is to enter what real dice have done. */
  awaitsEntry(view: T['view']): boolean;
  /** Whether the entry is the very throw that was due, so that all it brings is luck. */
  isDueThrow(view: T['view'], action: T['action']): boolean;
}

/**
 * One game's rules. A plain `Game` is any game: its states, views and actions are opaque, and are only handed
 * back to the game that made them. The members are methods so that a `Game<RiskTypes>` can be held as one.
 */
export interface Game<T extends GameTypes = GameTypes> {
  /** As typed in commands, and as stored in records and rows. */
  readonly name: string;
  /** A hash of a game file's text. Built-in games have none. */
  readonly source?: string;
  readonly title: string;
  /** For a game that people know by another name under some settings. Read it with `titleOf`. */
  titleUnder?(settings: T['settings']): string;
  /** One line for menus and help. */
  readonly summary: string;
  /** Rises when a recorded game would replay differently. The rules then keep the old ones for older `Terms`. */
  readonly rulesVersion: number;
  readonly seats: readonly [least: number, most: number];
  /** What an outcome's scores count, such as "points". */
  readonly scoreUnit: string;
  /** The rule book's word for what an outcome's `turns` count. */
  readonly turnUnit: string;
  /** Whether `maxTurns` can end this game. */
  readonly takesTurnLimit: boolean;
  /** Drives `--set`, the set-up form and the help, so a setting is declared once. */
  readonly settings: SettingsSchema<T['settings']>;
  /** Read a board and an action from outside: a record, a bot's line. */
  readonly board: z.ZodType<T['board']>;
  readonly action: z.ZodType<T['action']>;
  /** What outside bots are sent. They are published, and the types are made from them. Lazy, as few commands need them. */
  readonly viewSchema: z.ZodType<T['view']>;
  readonly eventSchema: z.ZodType<T['event']>;
  readonly maps?: MapFormat<T['board']>;
  /** Only a score pad has these. */
  readonly pad?: PadRules<T>;
  /** The board when no map is chosen. A record keeps the result, so it may change between releases. */
  defaultBoard(settings: T['settings'], random: Random): T['board'];
  /** The rules under these settings, in short paragraphs. */
  explain(settings: T['settings']): readonly string[];
  /** Why the game cannot be played on these terms, beyond the number of seats. */
  checkTerms?(terms: Terms<T>): string | undefined;

  setup(terms: Terms<T>, chance: Chance, emit?: Emit<T>): T['state'];
  /** Who decides next; undefined when the game is over. */
  actor(state: T['state']): Seat | undefined;
  /** Every legal action, from the actor's view. For players: the referee never calls it. */
  choices(view: T['view'], terms: Terms<T>): readonly Choice<T['action']>[];
  /** The action of a choice with a range, for one amount in that range. */
  withAmount?(action: T['action'], amount: number): T['action'];
  /** Why the actor may not take the action, in a player's words, or undefined. */
  check(state: T['state'], action: T['action']): string | undefined;
  /** Trusts that `check` passed. Search passes no `emit`, so no event is built. */
  apply(state: T['state'], action: T['action'], chance: Chance, emit?: Emit<T>): T['state'];
  /** The actor forfeits: what becomes of its turn and pieces. Only the referee takes this step. */
  fault(state: T['state'], chance: Chance, emit?: Emit<T>): T['state'];
  /**
   * Any seat that is still in the game gives up, and comes last. The first event tells of that. With one seat
   * left, the game ends. Without this, a seat can resign only when it is to decide, by `fault`.
   */
  resign?(state: T['state'], seat: Seat, chance: Chance, emit?: Emit<T>): T['state'];
  /** Whether play has put the seat out of a game that goes on. */
  isOut?(state: T['state'], seat: Seat): boolean;
  /** Of a finished game. Ranks every seat, forfeits last. */
  outcome(state: T['state']): Outcome;
  /** The scores of an unfinished game, by seat. With them a search need not play every game to its end. */
  scoresSoFar?(state: T['state']): readonly number[];
  /** The seat that loses whatever is still played, in a game of two that is decided before its end. */
  sureLoser?(view: T['view']): Seat | undefined;
  view(state: T['state'], viewer: Viewer): T['view'];
  /**
   * A state that gives this view to its viewer, with all that the view does not show drawn anew.
   * It takes any viewer's view, at any moment. Without it a game has no `search` bot.
   */
  sample?(view: T['view'], terms: Terms<T>, random: Random): T['state'];
  /** Whether a view from outside can be of a game on these terms. */
  fitsTerms?(view: T['view'], terms: Terms<T>): boolean;
  /** The event with what the viewer may not know taken out, or undefined if that is all of it. */
  viewEvent(event: T['event'], viewer: Viewer): T['event'] | undefined;
}

/** What a match under these settings is called. */
export const titleOf = (game: Pick<Game, 'title' | 'titleUnder'>, settings: SettingValues): string =>
  game.titleUnder?.(settings) ?? game.title;

/** Whether the viewer knows that seat's secrets. */
export const seesSecretsOf = (viewer: Viewer, seat: Seat): boolean => viewer === seat || viewer === 'host';
