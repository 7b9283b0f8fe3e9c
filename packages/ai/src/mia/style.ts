import { sum } from '@parlor/core';
import type { Claim } from './claim.ts';
import { CHANCE_BELOW, CHANCE_OF, RANKS } from './ranks.ts';

type Chance = (claim: Claim) => number;

/** How a player acts, as the others see it. */
export interface Style {
  /** That he makes the claim when he rolls from its floor. */
  readonly claims: Chance;
  /** That it is a lie when he makes it. */
  readonly lies: Chance;
  /** That he checks it when the player before him makes it. */
  readonly checks: Chance;
}

/** What the roller and the next player do at one floor, once the roller has looked. */
export interface OpenTactics {
  /** The chance of each claim, by roll and then by claim. */
  readonly announce: readonly (readonly number[])[];
  /** By claim. 1 for Mia, which is always shown. */
  readonly check: readonly number[];
}

export interface Tactics extends OpenTactics {
  /** What the roller claims without looking; undefined where he looks. */
  readonly blindClaim?: number;
  readonly blindCheck: readonly number[];
}

/** How often each claim follows a look, and how often it is then a lie. One never made is taken to tell nothing. */
export function claimsUnder({ announce }: OpenTactics): { made: number[]; lie: number[] } {
  const madeWith = (claim: number, rolls: readonly number[]): number =>
    sum(rolls.map((roll) => CHANCE_OF[roll] * announce[roll][claim]));
  const made = RANKS.map((claim) => madeWith(claim, RANKS));
  const lie = RANKS.map((claim) =>
    made[claim] > 0 ? madeWith(claim, RANKS.slice(0, claim)) / made[claim] : CHANCE_BELOW[claim],
  );
  return { made, lie };
}

/** The style of a player with these tactics, one for each floor. */
export function styleOf(tactics: readonly Tactics[]): Style {
  const seen = tactics.map(claimsUnder);
  return {
    claims: ({ floor, rank, looked }) => {
      const { blindClaim } = tactics[floor];
      if (!looked) return Number(rank === blindClaim);
      return blindClaim === undefined ? seen[floor].made[rank] : 0;
    },
    lies: ({ floor, rank, looked }) => (looked ? seen[floor].lie[rank] : CHANCE_BELOW[rank]),
    checks: ({ floor, rank, looked }) => tactics[floor][looked ? 'check' : 'blindCheck'][rank],
  };
}
