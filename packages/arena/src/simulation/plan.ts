import {
  accept,
  checkSetup,
  drawBoard,
  type MatchSetup,
  refuse,
  type Result,
  type Seating,
  seedAt,
  type SettingValues,
} from '@parlor/core';
import type { GameDefinition } from '../game-definition.ts';

/** All that fixes a simulation. */
export interface Simulation {
  readonly game: GameDefinition;
  readonly settings: SettingValues;
  readonly player: Seating;
  readonly count: number;
  readonly maxTurns: number | null;
  readonly seed: number;
  /** An outside bot's time for a decision. Left out, it is the usual one. */
  readonly timeMs?: number;
}

/** The set-up of the nth game, from 0. It doesn't depend on the count, so a longer run begins with a shorter one. */
export function setupAt(simulation: Simulation, index: number): MatchSetup {
  const { game, settings, player, maxTurns } = simulation;
  const seed = seedAt(simulation.seed, 0, index);
  return { settings, board: drawBoard(game, settings, seed), maxTurns, seats: [player], seed };
}

/** Checks all that can be known before the first game. */
export function planSimulation(options: Simulation): Result<Simulation> {
  const { game } = options;
  if (options.count < 1) return refuse('The count must be 1 or more.');
  const refusal = checkSetup(game, setupAt(options, 0));
  return refusal === undefined ? accept(options) : refuse(refusal);
}
