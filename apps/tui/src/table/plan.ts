import type { GameDefinition } from '@parlor/arena';
import type { Outside } from '@parlor/arena/outside';
import {
  checkSetup,
  drawBoard,
  drawOrder,
  type GameRecord,
  type MatchSetup,
  type Seating,
  type SettingValues,
} from '@parlor/core';
import type { SeatedProfiles } from '@parlor/persistence';

/** What was asked for at set-up. With a seed it makes a match; a rematch takes another seed. */
export interface Plan {
  readonly game: GameDefinition;
  readonly settings: SettingValues;
  /** The chosen map, in a game that has maps. */
  readonly board?: unknown;
  readonly maxTurns: number | null;
  readonly players: readonly Seating[];
  /** In the order of `players`. Left out, all people are guests. */
  readonly profiles?: SeatedProfiles;
  /** The commands of the outside bots among the players, and their time for a decision. */
  readonly outside?: Outside;
  readonly timeMs?: number;
}

export function setupFrom({ game, settings, board, maxTurns, players }: Plan, seed: number): MatchSetup {
  return {
    settings,
    board: board ?? drawBoard(game, settings, seed),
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
export function planFrom(game: GameDefinition, record: GameRecord, profiles: SeatedProfiles): Plan {
  const { settings, board, maxTurns, seats } = record;
  return { game, settings, board: game.maps ? board : undefined, maxTurns, players: seats, profiles };
}

/** Why no match can be made of the plan, or undefined. */
export const checkPlan = (plan: Plan): string | undefined => checkSetup(plan.game, setupFrom(plan, 1));
