import { FACES, THROWS } from '@parlor/core/yatzy';
import { HANDFULS, handfuls, KEEPS } from './handfuls.ts';
import type { Planner } from './planner.ts';

/** How a turn will end. */
export interface Forecast {
  /** By row: the chance that it ends with more than 0 there. */
  readonly chances: readonly number[];
  readonly meanPoints: number;
  /** The chance that it earns a Yahtzee bonus. */
  readonly bonusChance: number;
}

/** Passes each keep's chance on to the throws that it can become. */
function spreadOverThrows(chances: Float64Array): void {
  const { larger } = handfuls();
  for (let keep = 0; keep < KEEPS; keep++) {
    if (chances[keep] === 0) continue;
    const share = chances[keep] / FACES.length;
    for (let place = 0; place < FACES.length; place++) chances[larger[keep * FACES.length + place]] += share;
    chances[keep] = 0;
  }
}

/** Follows best play from a keep to the end of the planned turn. */
export function forecaster(planner: Planner, throwsLeft: number): (keep: number) => Forecast {
  // Only one choice of dice can lie ahead, the one before the last throw.
  const nextKeeps: (number | undefined)[] = [];
  const bestRows: (number | undefined)[] = [];
  return (keep) => {
    const handfulChances = new Float64Array(HANDFULS);
    handfulChances[keep] = 1;
    spreadOverThrows(handfulChances);
    // A throw on which best play stops stays as it is; any other becomes its best keep.
    for (let thrown = 0; throwsLeft > 1 && thrown < THROWS.length; thrown++) {
      if (handfulChances[KEEPS + thrown] === 0) continue;
      const next = (nextKeeps[thrown] ??= planner.bestKeep(thrown, 1));
      if (next === undefined) continue;
      handfulChances[next] += handfulChances[KEEPS + thrown];
      handfulChances[KEEPS + thrown] = 0;
    }
    spreadOverThrows(handfulChances);
    const chances = planner.kind.boxes.map(() => 0);
    let meanPoints = 0;
    let bonusChance = 0;
    for (let thrown = 0; thrown < THROWS.length; thrown++) {
      const chance = handfulChances[KEEPS + thrown];
      if (chance === 0) continue;
      const row = (bestRows[thrown] ??= planner.bestRow(thrown));
      const points = planner.pointsIn(row, thrown);
      if (points > 0) chances[row] += chance;
      meanPoints += chance * points;
      if (planner.jokerOf(thrown)?.bonus) bonusChance += chance;
    }
    return { chances, meanPoints, bonusChance };
  };
}
