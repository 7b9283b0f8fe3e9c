import { range } from '@parlor/core';
import { chanceOfAtLeast, MIA, rankOf, type Value, VALUES } from '@parlor/core/mia';

// The solver counts rolls and claims by their rank, from 0 for 31. A roller's floor is the lowest claim open to him.

export const RANKS: readonly number[] = range(VALUES.length);
export const MIA_RANK = rankOf(MIA);

export const floorAbove = (standing: Value | null): number => rankOf(standing) + 1;

/** The chance of a roll below each rank, which is the chance that a blind claim of it is a lie. */
export const CHANCE_BELOW: readonly number[] = VALUES.map((value) => 1 - chanceOfAtLeast(value));

/** That a claim of this rank is a lie, to its maker. Without a look he knows no roll. */
export const chanceOfLie = (rank: number, roll: Value | null): number =>
  roll === null ? CHANCE_BELOW[rank] : Number(rankOf(roll) < rank);

export const CHANCE_OF: readonly number[] = RANKS.map(
  (rank) => (rank === MIA_RANK ? 1 : CHANCE_BELOW[rank + 1]) - CHANCE_BELOW[rank],
);
