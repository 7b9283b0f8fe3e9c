import { type Random, throwDice } from '../random.ts';

export interface Losses {
  readonly attackerLoses: number;
  readonly defenderLoses: number;
}

/** From a territory with that many armies. One must stay behind. */
export const mostAttackDice = (armies: number): number => Math.min(3, armies - 1);

export const mostDefendDice = (armies: number): number => Math.min(2, armies);

/** Sorts in place by insertion, which for three dice is far quicker than `Array.prototype.sort`. */
function highestFirst(dice: number[]): number[] {
  for (let next = 1; next < dice.length; next++) {
    const face = dice[next];
    let slot = next;
    for (; slot > 0 && dice[slot - 1] < face; slot--) dice[slot] = dice[slot - 1];
    dice[slot] = face;
  }
  return dice;
}

export const throwSorted = (count: number, random: Random): number[] =>
  highestFirst(throwDice(count, random));

/** Compares two sorted throws pair by pair. The attacker loses ties. */
export function lossesOfSorted(attackDice: readonly number[], defendDice: readonly number[]): Losses {
  const pairs = Math.min(attackDice.length, defendDice.length);
  let defenderLoses = 0;
  for (let pair = 0; pair < pairs; pair++) if (attackDice[pair] > defendDice[pair]) defenderLoses++;
  return { attackerLoses: pairs - defenderLoses, defenderLoses };
}

/** The losses from two throws, each in any order. */
export const battleLosses = (attackDice: readonly number[], defendDice: readonly number[]): Losses =>
  lossesOfSorted(highestFirst(attackDice.slice()), highestFirst(defendDice.slice()));
