import { FACES, THROWS_A_TURN } from '@parlor/core/yatzy';
import { HANDFULS, handfuls, KEEPS } from './handfuls.ts';

/** A keep is worth the mean of the six handfuls that one more die makes of it. */
function throwDice(values: Float64Array, larger: Uint16Array): void {
  for (let keep = KEEPS - 1; keep >= 0; keep--) {
    const at = keep * FACES.length;
    const low = values[larger[at]] + values[larger[at + 1]] + values[larger[at + 2]];
    const high = values[larger[at + 3]] + values[larger[at + 4]] + values[larger[at + 5]];
    values[keep] = (low + high) / FACES.length;
  }
}

/** A handful is worth the most of itself and of those with one die less. */
function keepBest(values: Float64Array, larger: Uint16Array): void {
  for (let keep = 0, at = 0; keep < KEEPS; keep++) {
    const value = values[keep];
    for (const end = at + FACES.length; at < end; at++) {
      if (value > values[larger[at]]) values[larger[at]] = value;
    }
  }
}

/** One turn, solved as the kernel solves eight, but with the value of every keep left to read. */
export class KeepValues {
  /** By throws left, less one. */
  private readonly values: Float64Array[] = [];

  /** `endings` tells what it is worth to end the turn on each of `THROWS`. */
  solve(endings: ArrayLike<number>, throwsLeft = THROWS_A_TURN): this {
    const { larger } = handfuls();
    for (let left = 0; left < throwsLeft; left++) {
      const values = (this.values[left] ??= new Float64Array(HANDFULS));
      if (left === 0) values.set(endings, KEEPS);
      else {
        values.set(this.values[left - 1]);
        keepBest(values, larger);
      }
      throwDice(values, larger);
    }
    return this;
  }

  of(keep: number, throwsLeft: number): number {
    return this.values[throwsLeft - 1][keep];
  }
}

/** The mean of `endings` over a whole turn that is played to make the most of them. */
export const valueOfTurn = (endings: readonly number[]): number =>
  new KeepValues().solve(endings).of(0, THROWS_A_TURN);
