import { clamp, range, sum } from '@parlor/core';
import { type Frequency, type Interval, medianOf, t95 } from '../statistics/index.ts';

export interface Figures {
  readonly mean: number;
  /** At 95%. */
  readonly meanInterval: Interval;
  /** The sample's standard deviation. */
  readonly deviation: number;
  readonly min: number;
  readonly median: number;
  readonly max: number;
}

export type NoFigures = { readonly [Key in keyof Figures]: null };

const NO_FIGURES: NoFigures = {
  mean: null,
  meanInterval: null,
  deviation: null,
  min: null,
  median: null,
  max: null,
};

/** `histogram` rises by value. One game says nothing of the mean but that it lies within `bounds`. */
export function figuresOf(histogram: readonly Frequency[], bounds: Interval): Figures | NoFigures {
  const count = sum(histogram.map(({ games }) => games));
  if (count === 0) return NO_FIGURES;
  const mean = sum(histogram.map(({ value, games }) => value * games)) / count;
  const squares = sum(histogram.map(({ value, games }) => (value - mean) ** 2 * games));
  const deviation = Math.sqrt(squares / Math.max(1, count - 1));
  const reach = count === 1 ? Infinity : (t95(count - 1) * deviation) / Math.sqrt(count);
  return {
    mean,
    meanInterval: [clamp(mean - reach, ...bounds), clamp(mean + reach, ...bounds)],
    deviation,
    min: histogram[0].value,
    median: medianOf(histogram),
    max: histogram[histogram.length - 1].value,
  };
}

export interface Bin {
  /** The least and the most that it holds. */
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

/** 1, 2, 5, 10, 20, … */
export const roundNumber = (step: number): number => [1, 2, 5][step % 3] * 10 ** Math.floor(step / 3);

/** At most that many bins, two or more, of one round width. Empty ones between the others are kept. */
export function binsOf(histogram: readonly Frequency[], most: number): Bin[] {
  if (histogram.length === 0) return [];
  const [least, greatest] = [histogram[0].value, histogram[histogram.length - 1].value];
  const binsOfWidth = (width: number): number => Math.floor(greatest / width) - Math.floor(least / width) + 1;
  let step = 0;
  while (binsOfWidth(roundNumber(step)) > Math.max(2, most)) step++;
  const width = roundNumber(step);
  const start = least - (least % width);
  const bins = range(binsOfWidth(width)).map((bin) => ({
    from: start + bin * width,
    to: start + (bin + 1) * width - 1,
    games: 0,
  }));
  for (const { value, games } of histogram) bins[Math.floor((value - start) / width)].games += games;
  return bins;
}
