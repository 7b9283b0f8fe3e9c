import { range } from '@parlor/core';
import { DICE, type FarkleSettings, POINT_STEP, scoringOf } from '@parlor/core/farkle';

/** How far past its goal a turn is followed. The product stops well before. */
const FAR = { points: 12_000, throws: 4 };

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
  const { target, opening, minimum } = settings;
  const hasFinalRound = settings['final-round'] === 'on';
  const throws = range(DICE + 1).map((dice) => (dice === 0 ? [] : throwsOf(settings, dice)));
  const scores = range(target / POINT_STEP).map((step) => target - POINT_STEP * (step + 1));

  const mostAThrow = Math.max(...throws[DICE].flatMap(({ keeps }) => keeps.map(([points]) => points)));
  const far = Math.max(FAR.points, FAR.throws * mostAThrow);

  function turn(score: number, bank: (total: number) => number, farkle: number, stopAt: number): number {
    const least = Math.max(minimum, score === 0 ? opening : 0);
    const top = Math.max(stopAt, least);
    const [step, slots] = [POINT_STEP, DICE + 1];
    const values = new Float64Array(((top + mostAThrow) / step + 1) * slots);
    for (let total = top + mostAThrow; total >= 0; total -= step) {
      const banking = total > 0 && total >= least ? bank(total) : -Infinity;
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
    const caught: Record<string, number> = {};
    const catches = (score: number, goal: number): number =>
      (caught[`${score === 0} ${goal}`] ??= turn(score, (total) => Number(total >= goal), 0, goal));
    function after(mine: number, theirs: number): number {
      if (mine < target) return 1 - chance(theirs, mine);
      return hasFinalRound ? 1 - catches(theirs, mine - theirs + POINT_STEP) : 1;
    }
    function improve(mine: number, theirs: number): number {
      const stopAt = target - mine + (hasFinalRound ? far : 0);
      const value = turn(mine, (total) => after(mine + total, theirs), after(mine, theirs), stopAt);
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
        turns.set(score, 2 - turn(score, (total) => 1 - from(score + total), 1 - before, target - score));
      }
    }
    return from(0);
  }

  return { scores, duel, solitaire };
}
