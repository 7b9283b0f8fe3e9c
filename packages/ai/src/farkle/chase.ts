import { clamp } from '@parlor/core';
import { DICE, type FarkleSettings, scoringOf } from '@parlor/core/farkle';
import { inSteps } from './steps.ts';
import { type ThrowValues, TurnSolver } from './turn-solver.ts';

/** The chances of one last turn, played only to reach a total (or six alike, where they win). In steps. */
export class Chase {
  /**
   * A lead on which nobody throws again before a final round: the most that a throw could gain, the whole
   * chance of being caught, is by then a small part of the least risk of a farkle.
   */
  readonly safeLead: number;
  private readonly values: ThrowValues;
  private readonly horizon: number;

  constructor(settings: FarkleSettings, solver = new TurnSolver(settings)) {
    const horizon = (this.horizon = solver.horizon);
    const stakes = {
      farkle: 0,
      least: 0,
      bank: (total: number) => (total < horizon ? 0 : 1),
      enough: horizon,
    };
    this.values = solver.solve([stakes], 0, horizon);
    const negligible = this.ofReaching(horizon) + scoringOf(settings).farkleChance(DICE) / 4;
    this.safeLead = 1;
    while (this.ofReaching(Math.max(this.safeLead, inSteps(settings.minimum))) > negligible) this.safeLead++;
  }

  /** The chance to reach `goal`, for one who has `total` and throws so many dice. */
  ofThrowing(goal: number, total: number, dice: number): number {
    return this.values.at(0, this.horizon - clamp(goal - total, 0, this.horizon), dice);
  }

  /** The same from the start of the turn. */
  ofReaching(goal: number): number {
    return this.ofThrowing(goal, 0, DICE);
  }
}
