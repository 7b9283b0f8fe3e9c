import type { BotKind, Coach, Expert } from '@parlor/ai';
import type { Game, GameTypes, Terms } from '@parlor/core';
import type { Commentary } from '@parlor/observers';
import { Failure } from '@parlor/platform';
import type { GameCode } from './game-files/index.ts';
import type { Solitaire } from './simulation/solitaire.ts';

/** All that Parlor has for one game. The catalogue finds it, and everything else is handed it. */
export interface GameDefinition<T extends GameTypes = GameTypes> extends Game<T>, Expert<T> {
  /** The path by which the command line named a game file. It is never stored or sent to another machine. */
  readonly file?: string;
  /** Of a game file. It goes to this program's own threads, and nowhere else. */
  readonly code?: GameCode;
  readonly bots: readonly BotKind<T>[];
  /** The bots that a set-up form opens on. */
  readonly usualOpponents: readonly string[];
  readonly commentary: Commentary<T>;
  /** Why a game file has no solver, and so no coach: "only games for two seats can be solved". */
  readonly unsolvable?: string;
  /** For a game that can be played alone. */
  readonly solitaire?: Solitaire<T>;
  /** For the general board: whether a seat's view must be kept from the others. */
  readonly hasSecrets?: boolean;
  /** For the general board: a view as lines of printable text. */
  show?(view: T['view']): string;
  /** For the general board: an action in a few printable words. */
  label?(action: T['action']): string;
}

const noCoach = ({ title, unsolvable }: GameDefinition): string =>
  `${title} has no coach${unsolvable === undefined ? '' : `: ${unsolvable}`}.`;

/** Why a match on these terms gets no hint and no review, or undefined. */
export const coachRefusal = (game: GameDefinition, terms: Terms): string | undefined =>
  game.coach === undefined ? noCoach(game) : game.coach.checkTerms?.(terms);

/** Given terms, it also refuses those that the coach does not support. */
export function coachOf(game: GameDefinition, terms?: Terms): Coach {
  const refusal = terms && coachRefusal(game, terms);
  if (game.coach === undefined || refusal !== undefined) throw new Failure(refusal ?? noCoach(game));
  return game.coach;
}

/** What stands for the game in a command. */
export const gameWord = ({ file, name }: GameDefinition): string => file ?? name;
