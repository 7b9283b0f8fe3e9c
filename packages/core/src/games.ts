import { farkle, type FarkleTypes } from './farkle/index.ts';
import type { Game } from './game.ts';
import { mancala, type MancalaTypes } from './mancala/index.ts';
import { mia, type MiaTypes } from './mia/index.ts';
import type { Result } from './result.ts';
import { risk, type RiskTypes } from './risk/index.ts';
import { chooseName } from './words.ts';
import { yatzy, type YatzyTypes } from './yatzy/index.ts';

/** Every game. A registry is `{ [K in GameId]: Thing<TypesOf[K]> }`, so a missing game doesn't compile. */
export interface TypesOf {
  risk: RiskTypes;
  farkle: FarkleTypes;
  yatzy: YatzyTypes;
  mia: MiaTypes;
  mancala: MancalaTypes;
}

export type GameId = keyof TypesOf;

export const GAMES: { readonly [K in GameId]: Game<TypesOf[K]> } = { risk, farkle, yatzy, mia, mancala };

export const GAME_IDS: readonly GameId[] = Object.keys(GAMES).filter((id): id is GameId => id in GAMES);

export const chooseGame = (typed: string): Result<GameId> => chooseName('game', typed, GAME_IDS);
