import type { Outside } from '@parlor/arena/outside';
import {
  checkSetup,
  drawBoard,
  drawOrder,
  type GameId,
  type GameRecord,
  GAMES,
  type MatchSetup,
  type Seating,
  type TypesOf,
} from '@parlor/core';
import type { SeatedProfiles } from '@parlor/persistence';

/** What was asked for at set-up. With a seed it makes a match; a rematch takes another seed. */
export interface Plan<K extends GameId = GameId> {
  readonly game: K;
  readonly settings: TypesOf[K]['settings'];
  /** The chosen map, in a game that has maps. */
  readonly board?: TypesOf[K]['board'];
  readonly maxTurns: number | null;
  readonly players: readonly Seating[];
  /** In the order of `players`. Left out, all people are guests. */
  readonly profiles?: SeatedProfiles;
  /** The commands of the outside bots among the players, and their time for a decision. */
  readonly outside?: Outside;
  readonly timeMs?: number;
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

/** The plan's profiles in the order of play. */
export const profilesFrom = ({ players, profiles = [] }: Plan, seed: number): SeatedProfiles =>
  drawOrder(
    players.map((_, index) => profiles.at(index)),
    seed,
  );

/** The plan for a rematch of a recorded game. */
export function planFrom<K extends GameId>(record: GameRecord<K>, profiles: SeatedProfiles): Plan<K> {
  const { game, settings, board, maxTurns, seats } = record;
  return { game, settings, board: GAMES[game].maps ? board : undefined, maxTurns, players: seats, profiles };
}

/** Why no match can be made of the plan, or undefined. */
export const checkPlan = <K extends GameId>(plan: Plan<K>): string | undefined =>
  checkSetup<TypesOf[K]>(GAMES[plan.game], setupFrom(plan, 1));
