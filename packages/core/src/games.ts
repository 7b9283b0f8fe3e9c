import type { Game } from './game.ts';
import type { Result } from './result.ts';
import { risk, type RiskTypes } from './risk/index.ts';
import { chooseName } from './words.ts';

/** Every game. A registry is `{ [K in GameId]: Thing<TypesOf[K]> }`, so a missing game doesn't compile. */
export interface TypesOf {
  risk: RiskTypes;
}

export type GameId = keyof TypesOf;

export const GAMES: { readonly [K in GameId]: Game<TypesOf[K]> } = { risk };

export const GAME_IDS: readonly GameId[] = Object.keys(GAMES).filter((id): id is GameId => id in GAMES);

export const chooseGame = (typed: string): Result<GameId> => chooseName('game', typed, GAME_IDS);
