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

/** Follows best play from a keep, and gives the chance that the planned turn ends on each of `THROWS`. */
export function lastThrows(planner: Planner): (keep: number, throwsLeft: number) => Float64Array {
  // By the throws left, then by the throw. Null where best play stops.
  const nextKeeps: (number | null | undefined)[][] = [[], [], []];
  return (keep, throwsLeft) => {
    const chances = new Float64Array(HANDFULS);
    chances[keep] = 1;
    spreadOverThrows(chances);
    for (let left = throwsLeft - 1; left > 0; left--) {
      // A throw on which best play stops stays as it is; any other becomes its best keep.
      for (let thrown = 0; thrown < THROWS.length; thrown++) {
        if (chances[KEEPS + thrown] === 0) continue;
        const known = nextKeeps[left][thrown];
        const next = known === undefined ? (planner.bestKeep(thrown, left) ?? null) : known;
        nextKeeps[left][thrown] = next;
        if (next === null) continue;
        chances[next] += chances[KEEPS + thrown];
        chances[KEEPS + thrown] = 0;
      }
      spreadOverThrows(chances);
    }
    return chances.subarray(KEEPS);
  };
}

/** How the planned turn will end after a keep, with best play. */
export function forecaster(planner: Planner, throwsLeft: number): (keep: number) => Forecast {
  const endsAfter = lastThrows(planner);
  const bestRows: (number | undefined)[] = [];
  return (keep) => {
    const ends = endsAfter(keep, throwsLeft);
    const chances = planner.kind.boxes.map(() => 0);
    let meanPoints = 0;
    let bonusChance = 0;
    for (let thrown = 0; thrown < THROWS.length; thrown++) {
      const chance = ends[thrown];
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
