import { battleOdds } from '@parlor/core/risk';

const SIDE = 128;

/** Planning asks millions of times, and `battleOdds` makes an object for each answer. */
let known: Float64Array | undefined;

/** The chance to win a battle fought to its end. */
export function conquerChance(attackers: number, defenders: number): number {
  if (attackers <= 0) return 0;
  if (attackers >= 3 * defenders + 20) return 1;
  if (attackers >= SIDE || defenders >= SIDE) return battleOdds(attackers, defenders).conquer;
  known ??= new Float64Array(SIDE * SIDE);
  return (known[attackers * SIDE + defenders] ||= battleOdds(attackers, defenders).conquer);
}

/** What three dice against two lose for each defender. */
export const LOSS_PER_DEFENDER = 0.853;

/** What a large force loses, on average, in taking a territory. A line through the exact figures. */
export const lossAgainst = (defenders: number): number =>
  defenders === 1 ? 0.52 : LOSS_PER_DEFENDER * defenders - 0.2;

/** The armies that a conquest uses up: those lost, and the one that stays. */
export const tollOf = (defenders: number): number => lossAgainst(defenders) + 1;

/** The standard deviation of the losses against so many defenders. */
export const spreadAgainst = (defenders: number): number => 1.25 * Math.sqrt(defenders);
