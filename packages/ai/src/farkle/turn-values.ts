import { range, sum } from '@parlor/core';
import { DICE, type FarkleSettings, POINT_STEP, type Scoring, scoringOf } from '@parlor/core/farkle';

/**
 * The mean points of a turn that is played for the most points, less the penalty of a farkle.
 * Six alike count for their points, even where they would win the game: `TurnSolver` values that win as 1,
 * so it cannot count in points.
 */
class TurnValues {
  /** By dice thrown: the chance of a farkle, and the mean of the most that can be kept. */
  private readonly risks: number[] = [];
  private readonly gains: number[] = [];
  /** The value of throwing, by turn total in steps and by dice thrown, for totals under the ceiling. */
  private readonly table: Float64Array;
  /**
   * From this total on, one more throw loses points on average with any number of dice. That only gets
   * worse as the total grows, so no longer plan pays either, and banking is best.
   */
  private readonly ceiling: number;

  constructor(
    scoring: Scoring,
    private readonly least: number,
    private readonly penalty: number,
  ) {
    const counts = range(DICE).map((index) => index + 1);
    for (const dice of counts) {
      const mosts = scoring.throwsOf(dice).map(({ ways, keeps }) => ways * (keeps.at(0)?.points ?? 0));
      this.gains[dice] = sum(mosts) / 6 ** dice;
      this.risks[dice] = scoring.farkleChance(dice);
    }
    const breakEven = Math.max(least, ...counts.map((dice) => this.gains[dice] / this.risks[dice]));
    const steps = Math.ceil(breakEven / POINT_STEP);
    this.ceiling = steps * POINT_STEP;
    this.table = new Float64Array(steps * DICE);
    // Every keep raises the total, so each total needs only those above it.
    for (let step = steps - 1; step >= 0; step--)
      for (const dice of counts)
        this.table[step * DICE + dice - 1] = this.solve(scoring, step * POINT_STEP, dice);
  }

  /** What the turn ends with, on average, after throwing so many dice with this total at stake. */
  ofThrowing(total: number, dice: number): number {
    if (total < this.ceiling) return this.table[(total / POINT_STEP) * DICE + dice - 1];
    return total + this.gains[dice] - this.risks[dice] * (total + this.penalty);
  }

  private solve(scoring: Scoring, total: number, dice: number): number {
    let weighted = 0;
    for (const { ways, keeps } of scoring.throwsOf(dice)) {
      let best = -this.penalty;
      for (const { points, diceLeft } of keeps) {
        const reached = total + points;
        best = Math.max(best, this.ofThrowing(reached, diceLeft), reached >= this.least ? reached : best);
      }
      weighted += ways * best;
    }
    return weighted / 6 ** dice;
  }
}

const solved = new WeakMap<Scoring, Map<string, TurnValues>>();

/** Solved on first use. `penalty` is what a farkle would cost besides the turn's total. */
export function turnValuesOf(settings: FarkleSettings, least = settings.minimum, penalty = 0): TurnValues {
  const scoring = scoringOf(settings);
  const known = solved.get(scoring) ?? new Map<string, TurnValues>();
  const key = `${least} ${penalty}`;
  const values = known.get(key) ?? new TurnValues(scoring, least, penalty);
  solved.set(scoring, known.set(key, values));
  return values;
}
