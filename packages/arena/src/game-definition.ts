import { type Adviser, type BotKind, type Coach, coachFor, type Expert } from '@parlor/ai';
import {
  type Choice,
  type Game,
  type GameTypes,
  type Orders,
  PERSON,
  type Seat,
  type Terms,
} from '@parlor/core';
import type { Commentary, MatchInfo } from '@parlor/observers';
import { Failure, WrongCall } from '@parlor/platform';
import type * as z from 'zod';
import type { GameCode } from './game-files/index.ts';
import type { Solitaire } from './simulation/solitaire.ts';

/** What a table shows of a choice before it is made, such as its points or its odds. Outside bots are sent it. */
export interface Previews<T extends GameTypes = GameTypes> {
  /** The fields that a choice may have beside `action` and `range`. */
  fields(): z.ZodRawShape;
  /** The choice with those of the fields that apply to it. They come from the view alone. */
  add(choice: Choice<T['action']>, view: T['view'], terms: Terms<T>): Choice<T['action']>;
}

/** What an onlooker may do with a `Match`. */
export interface Watched<T extends GameTypes = GameTypes> {
  view(viewer: 'public'): T['view'];
  listen(listener: () => void): unknown;
}

/** A decision as a player remembers it. */
export interface MoveName {
  /** "Turn 7, throw 2". */
  readonly turn: string;
  /** Those that he could see. */
  readonly dice: readonly number[];
}

/** All that Parlor has for one game. The catalogue finds it, and everything else is handed it. */
export interface GameDefinition<T extends GameTypes = GameTypes> extends Game<T>, Expert<T> {
  /** The path by which the command line named a game file. It is never stored or sent to another machine. */
  readonly file?: string;
  /** Of a game file. It goes to this program's own threads, and nowhere else. */
  readonly code?: GameCode;
  /** The same game with real dice. */
  readonly scorePad?: GameDefinition;
  readonly bots: readonly BotKind<T>[];
  /** Those of the game's first release. A later one enters a run's id only when it is changed, so that ids last. */
  readonly firstSettings?: readonly string[];
  /** The bots that a set-up form opens on. */
  readonly usualOpponents: readonly string[];
  readonly commentary: Commentary<T>;
  /** A seat's decision as a few lines of a report, with what these moves touch. A game file has `show` instead. */
  position?(view: T['view'], seat: Seat, info: MatchInfo<T>, moves: readonly T['action'][]): string[];
  /** From the view of the seat that is to decide. Without it, moves are numbered. */
  nameMove?(view: T['view']): MoveName;
  readonly previews?: Previews<T>;
  readonly orders?: Orders<T>;
  /** Of a game file. A built-in game's is loaded apart, by `loadAdviser`. */
  readonly adviser?: Adviser<T>;
  /** Why a game file has no solver, and so no coach: "only games for two seats can be solved". */
  readonly unsolvable?: string;
  /** For a game that can be played alone. */
  readonly solitaire?: Solitaire<T>;
  /** In a gauged run: follows a match from its start, and keeps what it measures in the list that it returns. */
  gauge?(match: Watched<T>): readonly number[];
  /** For the general board: whether a seat's view must be kept from the others. */
  readonly hasSecrets?: boolean;
  /** For the general board: a view as lines of printable text. */
  show?(view: T['view']): string;
  /** For the general board: an action in a few printable words. */
  label?(action: T['action']): string;
}

const padCoach = <T extends GameTypes>(coach: Coach<T>): Coach<T> => ({
  ...coach,
  scale: { ...coach.scale, partial: true },
  againstRivals: coach.againstRivals && padCoach(coach.againstRivals),
});

/** A score pad has its game's coach, and no bots. */
export const padDefinition = <T extends GameTypes>(
  pad: Game<T>,
  coach: Coach<T> | undefined,
  commentary: Commentary<T>,
): GameDefinition<T> => ({
  ...pad,
  coach: coach && padCoach(coach),
  bots: [],
  usualOpponents: [PERSON],
  commentary,
});

export function scorePadOf({ scorePad, title }: GameDefinition): GameDefinition {
  if (scorePad === undefined)
    throw new WrongCall(`${title} has no score pad. Real dice are for Yatzy and Farkle.`);
  return scorePad;
}

/** The actor's choices, as an outside bot is sent them. */
export function previewedChoices<T extends GameTypes>(
  { choices, previews }: Pick<GameDefinition<T>, 'choices' | 'previews'>,
  view: T['view'],
  terms: Terms<T>,
): readonly Choice<T['action']>[] {
  const plain = choices(view, terms);
  return previews ? plain.map((choice) => previews.add(choice, view, terms)) : plain;
}

/** To four decimals, which keeps a bot's lines short. */
export const rounded = (value: number): number => Math.round(value * 10_000) / 10_000;

const noCoach = ({ title, unsolvable }: GameDefinition): string =>
  `${title} has no coach${unsolvable === undefined ? '' : `: ${unsolvable}`}.`;

/** Why a match on these terms gets no hint and no review, or undefined. */
export const coachRefusal = (game: GameDefinition, terms: Terms): string | undefined =>
  game.coach === undefined ? noCoach(game) : game.coach.checkTerms?.(terms);

/** Given terms, it is the coach for them, whose scale may be another, and it refuses those that have none. */
export function coachOf(game: GameDefinition, terms?: Terms): Coach {
  const refusal = terms && coachRefusal(game, terms);
  if (game.coach === undefined || refusal !== undefined) throw new Failure(refusal ?? noCoach(game));
  return terms ? coachFor(game.coach, terms.rights.length) : game.coach;
}

/** What stands for the game in a command. */
export const gameWord = ({ file, name }: GameDefinition): string => file ?? name;
