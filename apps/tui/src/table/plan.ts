import {
  checkSetup,
  drawBoard,
  drawOrder,
  type GameId,
  GAMES,
  type MatchSetup,
  type Seating,
  type TypesOf,
} from '@parlor/core';

/** What was asked for at set-up. With a seed it makes a match; a rematch takes another seed. */
export interface Plan<K extends GameId = GameId> {
  readonly game: K;
  readonly settings: TypesOf[K]['settings'];
  /** The chosen map, in a game that has maps. */
  readonly board?: TypesOf[K]['board'];
  readonly maxTurns: number | null;
  readonly players: readonly Seating[];
}

export function setupFrom<K extends GameId>(
  { game, settings, board, maxTurns, players }: Plan<K>,
  seed: number,
): MatchSetup<TypesOf[K]> {
  return {
    settings,
    board: board ?? drawBoard<TypesOf[K]>(GAMES[game], settings, seed),
    maxTurns,
    seats: drawOrder(players, seed),
    seed,
  };
}

/** Why no match can be made of the plan, or undefined. */
export const checkPlan = <K extends GameId>(plan: Plan<K>): string | undefined =>
  checkSetup<TypesOf[K]>(GAMES[plan.game], setupFrom(plan, 1));
