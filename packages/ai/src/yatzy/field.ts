import { sum } from '@parlor/core';
import type { SheetState } from './sheet-state.ts';
import type { Spread, Spreads } from './spread.ts';

/** The places at which a bell curve is sampled, in deviations, and the share of it that each stands for. */
const SAMPLES = [-3, -2.25, -1.5, -0.75, 0, 0.75, 1.5, 2.25, 3];
const HEIGHTS = SAMPLES.map((place) => Math.exp(-(place ** 2) / 2));
const SHARES = HEIGHTS.map((height) => height / sum(HEIGHTS));
/** Above any final score. */
const SCORES = 2048;

/** The normal distribution's share below that many deviations, to within 0.0002. */
const bellBelow = (place: number): number => 1 / (1 + Math.exp(-place * (1.5976 + 0.070566 * place * place)));

function chanceOfAtMost({ points, chances, deviation }: Spread, most: number): number {
  let chance = 0;
  for (let place = 0; place < points.length; place++) {
    const room = most + 0.5 - points[place];
    chance += chances[place] * (deviation > 0 ? bellBelow(room / deviation) : Number(room > 0));
  }
  return chance;
}

/** A player's rivals, each taken to play on for his highest average. */
export class Field {
  private readonly rivals: readonly { readonly total: number; readonly spread: Spread }[];
  private readonly shares = new Float64Array(SCORES).fill(NaN);

  constructor(
    private readonly spreads: Spreads,
    rivals: readonly SheetState[],
  ) {
    this.rivals = rivals.map((rival) => ({ total: rival.total, spread: spreads.of(rival) }));
  }

  /** The chance to win with that sheet, if it too is played on for its average. */
  chanceOf(sheet: SheetState): number {
    const { points, chances, deviation } = this.spreads.of(sheet);
    let chance = 0;
    for (let place = 0; place < points.length; place++) {
      const score = sheet.total + points[place];
      chance += chances[place] * (deviation > 0 ? this.shareAbout(score, deviation) : this.shareWith(score));
    }
    return Math.min(1, chance);
  }

  private shareAbout(mean: number, deviation: number): number {
    let share = 0;
    for (let sample = 0; sample < SAMPLES.length; sample++) {
      const score = Math.max(0, mean + SAMPLES[sample] * deviation);
      const below = Math.floor(score);
      const part = score - below;
      share += SHARES[sample] * ((1 - part) * this.shareWith(below) + part * this.shareWith(below + 1));
    }
    return share;
  }

  /** What a final score takes of the win, on average. Those who tie for first place share it. */
  private shareWith(score: number): number {
    if (!Number.isNaN(this.shares[score])) return this.shares[score];
    // The chance that nobody is ahead, by how many are level.
    const level = [1];
    for (const { total, spread } of this.rivals) {
      const behind = chanceOfAtMost(spread, score - total - 1);
      const tied = chanceOfAtMost(spread, score - total) - behind;
      level.push(0);
      for (let count = level.length - 1; count > 0; count--)
        level[count] = level[count] * behind + level[count - 1] * tied;
      level[0] *= behind;
    }
    return (this.shares[score] = sum(level.map((chance, count) => chance / (count + 1))));
  }
}
