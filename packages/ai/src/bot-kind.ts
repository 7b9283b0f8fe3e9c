import type { Bot, GameTypes, Seat, Terms } from '@parlor/core';

/** A built-in way to play one game. */
export interface BotKind<T extends GameTypes> {
  readonly name: string;
  /** How it plays, in one line of at most 70 characters. */
  readonly summary: string;
  /** Its seat is given the right to cheat. */
  readonly cheats?: boolean;
  /** Called anew for each match, so nothing carries over. */
  readonly create: (terms: Terms<T>, seat: Seat) => Bot<T>;
}
