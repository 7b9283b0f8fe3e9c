import type { FarkleSettings } from '@parlor/core/farkle';
import { Secant, TOLERANCE } from './secant.ts';
import { inSteps, leastWith } from './steps.ts';
import type { Stakes, TurnSolver } from './turn-solver.ts';

/**
 * Farkle alone, played for the fewest turns, without the three-farkle penalty. Scores are in steps. Since
 * reaching the target is worth 1, the end of a turn is worth 1 less the turns that are still to come.
 */
export class Solitaire {
  private readonly turns: Float64Array;

  constructor(settings: FarkleSettings, solver: TurnSolver) {
    this.turns = new Float64Array(inSteps(settings.target));
    for (let score = this.turns.length - 1; score >= 0; score--) {
      const openings = solver.openings([this.stakes(score, 0, leastWith(score, settings))]);
      const line = new Secant();
      // With `turns` to come, the turn is worth 2 − turns before its first throw, and its farkle 1 − turns.
      let farkle = 1 - this.turnsFrom(score + 1);
      for (let error = Infinity; error > TOLERANCE;) {
        const [value] = openings([farkle]);
        line.record(farkle, value);
        error = Math.abs(value - 1 - farkle);
        farkle = (line.at(0) - 1) / (1 - line.slope);
      }
      this.turns[score] = 1 - farkle;
    }
  }

  /** The mean number of turns to the target. */
  turnsFrom(score: number): number {
    return score < this.turns.length ? this.turns[score] : 0;
  }

  /** `penalty` is what a farkle takes from the banked score. */
  stakes(score: number, penalty: number, least: number): Stakes {
    return {
      least,
      farkle: 1 - this.turnsFrom(score - penalty),
      bank: (total) => 1 - this.turnsFrom(score + total),
      enough: this.turns.length - score,
    };
  }
}
