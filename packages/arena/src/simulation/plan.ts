import {
  accept,
  checkSetup,
  drawBoard,
  type Game,
  type GameId,
  GAMES,
  listed,
  type MatchSetup,
  refuse,
  type Result,
  type Seating,
  seedAt,
  type TypesOf,
} from '@parlor/core';
import { SOLITAIRE_IDS } from './solitaires.ts';

/** All that fixes a simulation, as plain JSON data. */
export interface Simulation<K extends GameId = GameId> {
  readonly game: K;
  readonly settings: TypesOf[K]['settings'];
  readonly player: Seating;
  readonly count: number;
  readonly maxTurns: number | null;
  readonly seed: number;
  /** An outside bot's time for a decision. Left out, it is the usual one. */
  readonly timeMs?: number;
}

/** The set-up of the nth game, from 0. It doesn't depend on the count, so a longer run begins with a shorter one. */
export function setupAt<K extends GameId>(simulation: Simulation<K>, index: number): MatchSetup<TypesOf[K]> {
  const game: Game<TypesOf[K]> = GAMES[simulation.game];
  const { settings, player, maxTurns } = simulation;
  const seed = seedAt(simulation.seed, 0, index);
  return { settings, board: drawBoard(game, settings, seed), maxTurns, seats: [player], seed };
}

export function checkSolitaire(game: GameId): string | undefined {
  if (SOLITAIRE_IDS.includes(game)) return undefined;
  return `${GAMES[game].title} cannot be played alone. Choose ${listed(SOLITAIRE_IDS, 'or')}, or use parlor tournament.`;
}

/** Checks all that can be known before the first game. */
export function planSimulation<K extends GameId>(wishes: Simulation<K>): Result<Simulation<K>> {
  const game: Game<TypesOf[K]> = GAMES[wishes.game];
  if (wishes.count < 1) return refuse('The count must be 1 or more.');
  const refusal = checkSolitaire(wishes.game) ?? checkSetup(game, setupAt(wishes, 0));
  return refusal === undefined ? accept(wishes) : refuse(refusal);
}
