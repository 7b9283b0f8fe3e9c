/** Moves that are equally good differ by less than this, through rounding. */
export const TIE = 1e-10;

/** For `sort`. Values that differ by no more than `tie` keep their order. */
export function bestFirst(
  one: { readonly value: number },
  other: { readonly value: number },
  tie = 0,
): number {
  const gap = other.value - one.value;
  return Math.abs(gap) > tie ? gap : 0;
}

/**
 * Sequential halving: each round drops the worse half of the choices. All that are left get the same deals of luck,
 * so that a few trials tell them apart. A round, counted from 1, lasts while it `goesOn` after so many trials in it.
 */
export function bestByHalving<Choice>(
  choices: readonly Choice[],
  trial: (choice: Choice, deal: number) => number,
  goesOn: (round: number, rounds: number, trials: number) => boolean,
): Choice {
  let left = choices.map((choice) => ({ choice, total: 0 }));
  const rounds = Math.ceil(Math.log2(left.length));
  for (let round = 1, deal = 0; round <= rounds; round++) {
    for (let trials = 0; deal === 0 || goesOn(round, rounds, trials); trials += left.length, deal++)
      for (const entry of left) entry.total += trial(entry.choice, deal);
    left = left.sort((one, other) => other.total - one.total || 0).slice(0, Math.ceil(left.length / 2));
  }
  return left[0].choice;
}
