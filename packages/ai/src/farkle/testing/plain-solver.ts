import { range } from '@parlor/core';
import { DICE, type FarkleSettings, POINT_STEP, scoringOf } from '@parlor/core/farkle';

/** How far past its goal a turn is followed. The product stops well before. */
const FAR = 12_000;
const MOST_A_THROW = 4000;

/** The engine's throws with all their keeps. Those that offer the same are merged, only for speed. */
function throwsOf(settings: FarkleSettings, dice: number) {
  const merged = new Map<string, { chance: number; wins: boolean; keeps: number[][] }>();
  for (const thrown of scoringOf(settings).throwsOf(dice)) {
    const keeps = thrown.keeps.map(({ points, diceLeft }) => [points, diceLeft]);
    const key = JSON.stringify([thrown.wins, keeps]);
    const chance = (merged.get(key)?.chance ?? 0) + thrown.ways / 6 ** dice;
    merged.set(key, { chance, wins: thrown.wins, keeps });
  }
  return [...merged.values()];
}

/** Value iteration in points, with no pruning, no secant and no kernel, to check the solver by. */
export function plainSolver(settings: FarkleSettings) {
  const { target, minimum } = settings;
  const hasFinalRound = settings['final-round'] === 'on';
  const throws = range(DICE + 1).map((dice) => (dice === 0 ? [] : throwsOf(settings, dice)));
  const scores = range(target / POINT_STEP).map((step) => target - POINT_STEP * (step + 1));

  function turn(bank: (total: number) => number, farkle: number, stopAt: number): number {
    const top = Math.max(stopAt, minimum);
    const [step, slots] = [POINT_STEP, DICE + 1];
    const values = new Float64Array(((top + MOST_A_THROW) / step + 1) * slots);
    for (let total = top + MOST_A_THROW; total >= 0; total -= step) {
      const banking = total > 0 && total >= minimum ? bank(total) : -Infinity;
      values.fill(banking, (total / step) * slots, (total / step + 1) * slots);
      for (let dice = 1; dice < slots && total < top; dice++) {
        let mean = 0;
        for (const { chance, wins, keeps } of throws[dice]) {
          let best = keeps.length === 0 ? farkle : -Infinity;
          for (const keep of keeps)
            best = Math.max(best, values[((total + keep[0]) / step) * slots + keep[1]]);
          mean += chance * (wins ? 1 : best);
        }
        values[(total / step) * slots + dice] = Math.max(mean, banking);
      }
    }
    return values[DICE];
  }

  /** For each pair of scores, the chance of the player who is to throw. Every guess leads to the same end. */
  function duel(guess: (mine: number, theirs: number) => number): (mine: number, theirs: number) => number {
    const chances = new Map<number, number>();
    const chance = (mine: number, theirs: number): number =>
      chances.get(mine * target + theirs) ?? guess(mine, theirs);
    const caught: number[] = [];
    const catches = (goal: number): number =>
      (caught[goal / POINT_STEP] ??= turn((total) => Number(total >= goal), 0, goal));
    function after(mine: number, theirs: number): number {
      if (mine < target) return 1 - chance(theirs, mine);
      return hasFinalRound ? 1 - catches(mine - theirs + POINT_STEP) : 1;
    }
    function improve(mine: number, theirs: number): number {
      const stopAt = target - mine + (hasFinalRound ? FAR : 0);
      const value = turn((total) => after(mine + total, theirs), after(mine, theirs), stopAt);
      const change = Math.abs(value - chance(mine, theirs));
      chances.set(mine * target + theirs, value);
      return change;
    }
    for (const high of scores)
      for (const low of scores.filter((score) => score <= high))
        while (improve(high, low) + improve(low, high) > 1e-10);
    return chance;
  }

  /** The fewest turns to the target, on average. */
  function solitaire(): number {
    const turns = new Map<number, number>();
    const from = (score: number): number => turns.get(score) ?? 0;
    for (const score of scores) {
      for (let before = -1; Math.abs(from(score) - before) > 1e-11;) {
        before = from(score);
        turns.set(score, 2 - turn((total) => 1 - from(score + total), 1 - before, target - score));
      }
    }
    return from(0);
  }

  return { scores, duel, solitaire };
}
