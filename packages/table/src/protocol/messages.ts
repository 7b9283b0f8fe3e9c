import type { Choice, GameTypes, Order, Outcome, Seat, Terms, Viewer } from '@parlor/core';
import type { LogLine } from '@parlor/observers';

/** How many lines of the log a client is sent when it connects, and keeps. */
export const LOG_LENGTH = 200;

/** What stays the same through one game. */
export interface About<T extends GameTypes = GameTypes> {
  /** The game's name, by which a client finds its board. */
  readonly game: string;
  readonly title: string;
  /** Counts the games at this table from 1, so it rises with a rematch. */
  readonly round: number;
  readonly terms: Terms<T>;
  /** In short paragraphs. */
  readonly rules: readonly string[];
  readonly scoreUnit: string;
  readonly turnUnit: string;
  /** The bots that a seat can be given to. */
  readonly bots: readonly string[];
  /** Why there are no hints and no tutor here; null if there are. */
  readonly noHints: string | null;
}

/** An earlier step. It has its view only in games whose panels read old views. */
export interface PastStep<T extends GameTypes = GameTypes> {
  readonly events: readonly T['event'][];
  readonly view?: T['view'];
}

/** What went before the snapshot's own step, oldest first. In a long game it is only the latest part. */
export interface Past<T extends GameTypes = GameTypes> {
  readonly steps: readonly PastStep<T>[];
  readonly log: readonly LogLine[];
}

/** What everyone knows of a seat. A field that is left out is false, 0 or none. */
export interface SeatStatus {
  readonly kind: 'free' | 'person' | 'bot';
  /** The bot that plays it. In a person's seat, it stands in until he takes the seat back. */
  readonly bot?: string;
  /** The username of a person who is no guest. */
  readonly profile?: string;
  readonly away?: boolean;
  /** How often the coach or the tutor has helped. */
  readonly hints?: number;
  readonly resigned?: boolean;
  /** Why the referee put it out of the game. */
  readonly fault?: string;
  readonly wantsRematch?: boolean;
}

/** One of the receiver's own seats. */
export interface HeldSeat {
  readonly seat: Seat;
  readonly tutor: boolean;
  /** Risk: false defends with the most dice, unasked. */
  readonly askToDefend: boolean;
  /** A standing order is under way. */
  readonly ordered: boolean;
}

/** A move as the coach values it, with its figures already in words. */
export interface ValuedMove<T extends GameTypes = GameTypes> {
  readonly action: T['action'];
  readonly label: string;
  readonly reason: string;
  /** "61%", "248.4". */
  readonly value: string;
  /** Beside the best move: "−3.2%", "as good", "play 40%", or empty. */
  readonly note: string;
  /** The move of many steps that it begins: in words, and as the `order` that plays it. */
  readonly plan?: { readonly route: string; readonly order: Order };
}

interface Valued {
  /** What the values measure: "chance to win". */
  readonly scale: string;
  /** False when they are estimates. */
  readonly exact: boolean;
}

/** What the coach has to say on the present decision. The next step ends it. */
export type Coaching<T extends GameTypes = GameTypes> =
  | {
      /** At work on a hint, or on the tutor's check of a move. */
      readonly type: 'thinking' | 'checking';
      /** While a solver's table is being computed. The share runs from 0 to 1. */
      readonly progress?: { readonly title: string; readonly share: number };
    }
  | (Valued & { readonly type: 'hint'; readonly options: readonly ValuedMove<T>[] })
  | (Valued & {
      readonly type: 'warning';
      readonly played: ValuedMove<T>;
      readonly best: ValuedMove<T>;
      readonly cost: string;
    })
  | { readonly type: 'failed'; readonly reason: string };

export const RANKINGS = ['ranked', 'unstored', 'guests', 'assisted', 'cheater', 'solo', 'real-dice'] as const;
/** Whether the game, as it stands, counts on the leaderboard for someone, or else why not. */
export type Ranking = (typeof RANKINGS)[number];

/** Why the game is not being saved, or cannot go on. */
export interface Trouble {
  readonly reason: string;
  /** Play cannot go on at this table. Otherwise it tries again, and the trouble may pass. */
  readonly final: boolean;
}

/** All that can change between two steps. */
export interface Status<T extends GameTypes = GameTypes> {
  /** One a seat. */
  readonly seats: readonly SeatStatus[];
  /** Empty for a watcher. */
  readonly held: readonly HeldSeat[];
  /** A seat of the first person who sat down or, while he is away, of the next who is present. */
  readonly owner: Seat | null;
  readonly watchers: number;
  readonly ranking: Ranking;
  /** Everyone sees every seat's cards. */
  readonly openCards: boolean;
  /** The receiver has a decision to take back. */
  readonly canUndo: boolean;
  readonly undo: { readonly by: Seat; readonly waitingFor: readonly Seat[] } | null;
  /** Only to the one who is to decide. */
  readonly coach: Coaching<T> | null;
  readonly trouble: Trouble | null;
}

/** With a game file's words for it, where it has them. */
export interface LabelledChoice<Action> extends Choice<Action> {
  readonly label?: string;
}

/** The table as one client may see it. It is sent on connecting, after each step, and as the waiting room changes. */
export interface Snapshot<T extends GameTypes = GameTypes> extends Status<T> {
  readonly type: 'table';
  /** How many steps have been taken. An undo lowers it. */
  readonly step: number;
  /** The receiver's; of several, the one to decide or else the first. Null for a watcher. */
  readonly seat: Seat | null;
  /** The names, in the order of play. A free seat's is empty. */
  readonly players: readonly string[];
  /** Null before the start and after the end. */
  readonly actor: Seat | null;
  /** Whose `view`, `events` and `log` these are. A client that holds several seats gets the public's. */
  readonly viewer: Viewer;
  /** Null before the start. */
  readonly view: T['view'] | null;
  /** What a game file's `show` makes of the view. */
  readonly text?: string;
  /** For a client that holds several seats, when one of them decides: what that one alone may see. */
  readonly secret?: { readonly view: T['view']; readonly text?: string };
  /** Who took the latest step; null at step 0. */
  readonly mover: Seat | null;
  /** Of the latest step, or of the set-up. */
  readonly events: readonly T['event'][];
  readonly log: readonly LogLine[];
  /** Empty unless the receiver is to decide: also while an order or a bot decides for him. */
  readonly choices: readonly LabelledChoice<T['action']>[];
  readonly outcome: Outcome | null;
  /** On connecting, in the waiting room and at the start of each game. */
  readonly about?: About<T>;
  /** Whenever this snapshot is not simply one step after the last: forget what went before, and animate nothing. */
  readonly past?: Past<T>;
}

export interface DebriefLine {
  readonly seat: Seat;
  readonly kind: 'rating' | 'record' | 'best-so-far' | 'account' | 'best' | 'worst';
  readonly text: string;
}

/** What the coach tells the client's own seats of a finished game. */
export interface Debrief {
  readonly type: 'debrief';
  readonly round: number;
  /** Each seat's weightiest first. Null while he is at work: another message follows. */
  readonly lines: readonly DebriefLine[] | null;
}

export type Message<T extends GameTypes = GameTypes> =
  | Snapshot<T>
  /** Replaces these fields of the latest snapshot. */
  | (Status<T> & { readonly type: 'status' })
  | { readonly type: 'seated'; readonly token: string }
  | { readonly type: 'refused'; readonly reason: string }
  /** As `parlor replay` reads it. */
  | { readonly type: 'record'; readonly record: unknown }
  | Debrief
  | { readonly type: 'pong' };
