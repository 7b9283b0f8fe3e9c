import type { GameTypes, Order, Outcome, Random, Seat, Terms } from '@parlor/core';
import type { SolverTables, SolverTableSpec } from './tables/index.ts';

/** A decision, with all that its seat knows. */
export interface Situation<T extends GameTypes = GameTypes> {
  readonly terms: Terms<T>;
  readonly seat: Seat;
  readonly view: T['view'];
}

/** A move of many steps, which begins with its option's action. */
export interface Plan {
  /** "Brazil → North Africa → Egypt". */
  readonly route: string;
  /** Plays it until the dice say otherwise. */
  readonly order: Order;
}

export interface Option<Action> {
  readonly action: Action;
  /** To the one who decides, on the coach's scale, with best play from then on. */
  readonly value: number;
  /** The move in a few words: "keep 1 1 and bank". */
  readonly label: string;
  /** Why it is worth that: "throwing three dice farkles 28% of the time". */
  readonly reason: string;
  /** Where best play mixes its moves: how often it makes this one. */
  readonly probability?: number;
  readonly plan?: Plan;
}

export interface Advice<Action> {
  /** False when the values are estimates. */
  readonly exact: boolean;
  /** Only from an adviser that was told of rivals, and answers on another scale for that: its name. */
  readonly scale?: string;
  /** Best first. */
  readonly options: readonly Option<Action>[];
}

/** How each seat stands, on the coach's scale. */
export interface Evaluation {
  readonly exact: boolean;
  readonly values: readonly number[];
}

/** The set-up of a match or one of its steps, as the host saw it. */
export interface Happening<T extends GameTypes = GameTypes> {
  readonly terms: Terms<T>;
  /** Undefined for the set-up. */
  readonly step?: {
    readonly before: T['view'];
    readonly action: T['action'];
    /** Whether the values before it, and its cost, were exact. */
    readonly exact: boolean;
  };
  readonly events: readonly T['event'][];
  readonly after: T['view'];
  /** All the match's events before these. */
  readonly earlier: readonly T['event'][];
  /** To sample what could have fallen, where that is too much to list. It has nothing to do with the dice. */
  readonly random: Random;
}

/** For a game in which a move takes many steps. A move then gets one verdict. */
export interface MoveGrading<T extends GameTypes = GameTypes> {
  /** The same number for a seat's decisions in one move. Undefined for a step that is not graded. */
  moveOf(view: T['view'], action: T['action']): number | undefined;
  /** How many decisions a review may grade, and after how many steps it may ask how the seats stand. */
  limits(terms: Terms<T>): { readonly decisions: number; readonly standings: number };
}

/** What a coach's values measure. */
export interface Scale {
  /** "chance to win", "expected score". */
  readonly name: string;
  /** "61%", "248.4". */
  readonly show: (value: number) => string;
  /** The size of a gain or loss, never negative: "3.2%", "4.5". */
  readonly showChange: (size: number) => string;
  /** A cost with its unit, fine enough for a mean: "0.42 percentage points", "1.35 points". */
  readonly showCost: (cost: number) => string;
  /** A move that costs this much is a blunder; a third of it is a mistake. */
  readonly blunder: number;
  /** Whether what one seat throws away goes to the others. In Yatzy it doesn't. */
  readonly contested: boolean;
  /** Of a score pad, where part of the play may not have been entered. */
  readonly partial?: boolean;
}

/**
 * Values moves and positions, for hints, the tutor and the review. It runs off the screen's thread, and its
 * work is budgeted in nodes, so the same question always gets the same answer.
 */
export interface Coach<T extends GameTypes = GameTypes> {
  readonly scale: Scale;
  /** Takes over where there are opponents, if they change what a player is after. It has a scale of its own. */
  readonly againstRivals?: Coach<T>;
  /** How many of a bot's decisions its report values: from half a second to five of work. */
  readonly budget: number;
  readonly moves?: MoveGrading<T>;
  /** A sentence on what a low cost does not show, for a report. */
  readonly blindSpot?: string;
  /** The kind of fault that a move is beside a better one, so that a report can sum them up: "banking too early". */
  slipOf?(played: T['action'], best: T['action'], view: T['view']): string;
  /** Why it has nothing to say on these terms, or undefined. */
  checkTerms?(terms: Terms<T>): string | undefined;
  tables(settings: T['settings']): readonly SolverTableSpec[];
  /** Where the legal moves are too many to value, it lists the likely ones, and `alsoValue` among them. */
  advise(situation: Situation<T>, tables: SolverTables, alsoValue?: T['action']): Advice<T['action']>;
  /** Before the first throw or deal. */
  opening(terms: Terms<T>, tables: SolverTables): Evaluation;
  /**
   * From the host's view of any moment. At the end it is the result. Where it is exact and nothing is hidden,
   * the actor's value is that of his best option. `outcome` is for a game whose view does not show a forfeit.
   */
  standing(terms: Terms<T>, view: T['view'], tables: SolverTables, outcome?: Outcome): Evaluation;
  /**
   * What chance gave each seat, by `luckOf`. Exact values with nothing hidden need none of this: all that the
   * move's cost does not explain is luck. Undefined says so.
   */
  luck?(happening: Happening<T>, tables: SolverTables): readonly number[] | undefined;
}

/** The coach of a match with so many seats. */
export const coachFor = <T extends GameTypes>(coach: Coach<T>, seats: number): Coach<T> =>
  (seats > 1 ? coach.againstRivals : undefined) ?? coach;
