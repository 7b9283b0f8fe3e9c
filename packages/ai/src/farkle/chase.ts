import { clamp } from '@parlor/core';
import { DICE, type FarkleSettings, scoringOf } from '@parlor/core/farkle';
import { inSteps } from './steps.ts';
import { HORIZON, type ThrowValues, TurnSolver } from './turn-solver.ts';

/** The chances of one last turn, played only to reach a total (or six alike, where they win). In steps. */
export class Chase {
  /**
   * A lead on which nobody throws again before a final round: the most that a throw could gain, the whole
   * chance of being caught, is by then a small part of the least risk of a farkle.
   */
  readonly safeLead: number;
  private readonly values: ThrowValues;
  private readonly minimum: number;

  constructor(settings: FarkleSettings, solver = new TurnSolver(settings)) {
    const stakes = { farkle: 0, bank: (total: number) => (total < HORIZON ? 0 : 1), enough: HORIZON };
    this.values = solver.solve([stakes], 0, HORIZON);
    this.minimum = inSteps(settings.minimum);
    const negligible = this.ofReaching(HORIZON) + scoringOf(settings.combos).farkleChance(DICE) / 4;
    this.safeLead = 1;
    while (this.ofReaching(this.safeLead) > negligible) this.safeLead++;
  }

  /** The chance to bank at least `goal`, for one who has `total` and throws so many dice. */
  ofThrowing(goal: number, total: number, dice: number): number {
    return this.values.at(0, HORIZON - clamp(Math.max(goal, this.minimum) - total, 0, HORIZON), dice);
  }

  /** The same from the start of the turn. */
  ofReaching(goal: number): number {
    return this.ofThrowing(goal, 0, DICE);
  }
}
