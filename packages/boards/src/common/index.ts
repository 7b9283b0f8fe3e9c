import {
  type GameTypes,
  listed,
  type Outcome,
  type Seat,
  type SpelledSettings,
  winnerOf,
} from '@parlor/core';
import type { Commentary, LogLine, MatchInfo } from '@parlor/observers';

/** How a game's table behaves, whichever client draws it. */
export interface TableTraits<T extends GameTypes = GameTypes> {
  /** How long play pauses after a step. One beat is the time to take in one simple move. */
  beats(events: readonly T['event'][], byPerson: boolean): number;
  /** Whether this seat's view, at its decision, holds what other people at the same device must not see. */
  hasSecret?(view: T['view'], seat: Seat): boolean;
  /** What the result tells of a finished game besides its scores. */
  epilogue?(view: T['view'], cast: MatchInfo<T>): readonly LogLine[];
  /** Settings that suit these players better than the defaults. None of them is among the `given`. */
  defaultsFor?(given: SpelledSettings, players: readonly string[]): SpelledSettings;
  /** What the set-up form should say about these settings and players. */
  advice?(settings: T['settings'], players: readonly string[]): string | undefined;
}

/** A set-up form's seats with the suggested bot: in each seat that does not stay or, if all stay, in the last or one more. */
export const withOpponent = <Form>(
  seats: readonly Form[],
  opponent: Form,
  stays: (seat: Form) => boolean,
): Form[] =>
  seats.every(stays)
    ? [...seats.slice(0, Math.max(1, seats.length - 1)), opponent]
    : seats.map((seat) => (stays(seat) ? seat : opponent));

/** Milliseconds a beat. */
export const PACES = { slow: 1400, normal: 750, fast: 250, instant: 0 } as const;

/** Colour is never the only sign of a player. */
export const seatLetter = (seat: Seat): string => String.fromCharCode(65 + seat);

/** Who has won, in a few words. */
export function headline(outcome: Outcome, names: readonly string[]): string {
  if (names.length === 1) return `${names[0]} scores ${outcome.scores[0]}`;
  const winner = winnerOf(outcome);
  if (winner !== undefined) return `${names[winner]} ${outcome.cutOff ? 'is ahead at the limit' : 'wins'}`;
  const drawn = names.filter((_, seat) => outcome.places[seat] === 1);
  return `A draw${drawn.length > 2 ? '' : `: ${listed(drawn)}`}`;
}

/** A score pad never keeps its own people waiting. */
export const padBeats: TableTraits['beats'] = (_, byPerson) => (byPerson ? 0 : 1);

/** A step that play pauses on. */
export interface ShownStep<T extends GameTypes> {
  readonly seat: Seat;
  readonly before: T['view'];
  readonly events: readonly T['event'][];
}

/** What every client's table holds of one moment. While a step is shown, the view is the one after it. */
export interface Moment<T extends GameTypes> extends MatchInfo<T> {
  readonly view: T['view'];
  readonly actor: Seat | undefined;
  readonly showing: ShownStep<T> | undefined;
  readonly log: readonly LogLine[];
}

export type Tone = 'strong' | 'muted' | 'accent' | 'good' | 'bad';

/** A line of words, of which each client colours the toned ones in its own way. A seat stands for its token. */
export type Caption = readonly (
  string | { readonly text: string; readonly tone: Tone } | { readonly seat: Seat }
)[];

export const toned = (tone: Tone, text: string): Caption[number] => ({ text, tone });

export const plainText = (caption: Caption): string =>
  caption.map((part) => (typeof part === 'string' ? part : 'text' in part ? part.text : '')).join('');

/** The log without the lines of its latest events, so as not to give away what an animation has yet to show. */
export function logBefore<T extends GameTypes>(
  table: Moment<T>,
  toCome: readonly T['event'][],
  { tell }: Commentary<T>,
): readonly LogLine[] {
  const untold = toCome.filter((event) => tell(event, table));
  return table.log.slice(0, table.log.length - untold.length);
}
