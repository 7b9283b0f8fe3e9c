import type { BotKind, Coach, Expert } from '@parlor/ai';
import type { Game, GameTypes } from '@parlor/core';
import type { Commentary } from '@parlor/observers';
import { Failure } from '@parlor/platform';
import type { Solitaire } from './simulation/solitaire.ts';

/** All that Parlor has for one game. The catalogue finds it, and everything else is handed it. */
export interface GameDefinition<T extends GameTypes = GameTypes> extends Game<T>, Expert<T> {
  /** The path of a game file, by which a thread loads it too. It is never stored or sent to another machine. */
  readonly file?: string;
  readonly bots: readonly BotKind<T>[];
  /** The bots that a set-up form opens on. */
  readonly usualOpponents: readonly string[];
  readonly commentary: Commentary<T>;
  /** A game file's own words for a view and an action, for the plain board. */
  show?(view: T['view']): string;
  label?(action: T['action']): string;
  /** For a game that can be played alone. */
  readonly solitaire?: Solitaire<T>;
}

export function coachOf({ coach, title }: GameDefinition): Coach {
  if (coach === undefined) throw new Failure(`${title} has no coach.`);
  return coach;
}

/** What stands for the game in a command. */
export const gameWord = ({ file, name }: GameDefinition): string => file ?? name;
