import type { MancalaSettings } from '@parlor/core/mancala';
import { kindOf } from './rows.ts';

/**
 * About how many million positions it takes to solve the standard opening: a row for each number of holes, and
 * in it a figure for each number of stones. Where a row ends, the games are out of reach.
 */
// prettier-ignore
const MILLIONS = {
  kalah: [
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 1, 3, 6],
    [0, 0, 0, 1, 30],
    [0, 0, 1, 90],
    [0, 0, 4],
    [0, 1],
  ],
  relays: [
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 2],
    [0, 1, 4, 2, 5],
    [0, 5, 3],
    [0],
  ],
};

const rowOf = (settings: MancalaSettings): readonly number[] =>
  MILLIONS[kindOf(settings)][settings.holes - 1];

/** The most stones a hole with which this board is solved. */
export const mostSolvable = (settings: MancalaSettings): number => rowOf(settings).length;

/** About how many positions `solve` expands, and Infinity for a game that it refuses. */
export function proofSize(settings: MancalaSettings): number {
  if (settings.mode === 'arcade' || settings.opening !== 'standard') return Infinity;
  return 1e6 * Math.max(1, rowOf(settings).at(settings.stones - 1) ?? Infinity);
}

/** In a game that takes long to solve, a best move with more stones in the holes can take a minute to prove. */
export const MOST_EXACT_STONES = 40;
