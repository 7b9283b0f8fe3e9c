import { sum } from '@parlor/core';
import { including, type Interval, Z_95 } from './interval.ts';

export interface Mean {
  /** Over every game; 0 before the first. */
  readonly mean: number;
  /** At 95%, from whole blocks. Null until there are two. */
  readonly meanInterval: Interval | null;
}

/** How long games took, in the game's own turns. */
export interface Length extends Mean {
  readonly median: number;
  readonly max: number;
}

export interface Frequency {
  readonly value: number;
  readonly games: number;
}

const FIRST_T_95 = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706];

/** The 97.5% point of Student's t. Past the table, three terms of the Cornish–Fisher series are within 0.002. */
export function t95(freedom: number): number {
  const z = Z_95;
  const terms = [
    z,
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
  ];
  return FIRST_T_95.at(freedom - 1) ?? sum(terms.map((term, power) => term / freedom ** power));
}

/** The lowest value first. */
export const histogramOf = (gamesByValue: ReadonlyMap<number, number>): Frequency[] =>
  [...gamesByValue].map(([value, games]) => ({ value, games })).sort((one, other) => one.value - other.value);

/** The value of the game at that place, from 0, when all are in rising order. */
function valueAt(histogram: readonly Frequency[], place: number): number {
  let index = 0;
  for (let seen = histogram[0].games; seen <= place; seen += histogram[index].games) index++;
  return histogram[index].value;
}

/** Of a histogram that is not empty. */
export function medianOf(histogram: readonly Frequency[]): number {
  const count = sum(histogram.map(({ games }) => games));
  return (valueAt(histogram, Math.floor((count - 1) / 2)) + valueAt(histogram, Math.floor(count / 2))) / 2;
}

/** A number a game. Games of one block share their luck, so only blocks count as independent. */
export class MeanTally {
  private games = 0;
  private total = 0;
  private blocks = 0;
  private blockMean = 0;
  /** Squared deviations, by Welford's method: a game file's scores may be of any size. */
  private spread = 0;

  /** A block that is not whole counts for the mean, but not for its interval. */
  addBlock(total: number, games: number, whole: boolean): void {
    this.games += games;
    this.total += total;
    if (!whole) return;
    const deviation = total / games - this.blockMean;
    this.blockMean += deviation / ++this.blocks;
    this.spread += deviation * (total / games - this.blockMean);
  }

  estimate(): Mean {
    const { blocks, blockMean, spread } = this;
    const mean = this.total / Math.max(1, this.games);
    if (blocks < 2) return { mean, meanInterval: null };
    const reach = t95(blocks - 1) * Math.sqrt(spread / (blocks - 1) / blocks);
    return { mean, meanInterval: including([blockMean - reach, blockMean + reach], mean) };
  }
}

export class LengthTally {
  /** The games that the limit on turns ended. */
  cutOff = 0;
  private readonly means = new MeanTally();
  private readonly gamesByTurns = new Map<number, number>();

  addBlock(games: readonly { readonly turns: number; readonly cutOff: boolean }[], whole: boolean): void {
    let total = 0;
    for (const { turns, cutOff } of games) {
      total += turns;
      if (cutOff) this.cutOff++;
      this.gamesByTurns.set(turns, (this.gamesByTurns.get(turns) ?? 0) + 1);
    }
    this.means.addBlock(total, games.length, whole);
  }

  estimate(): Length {
    const { mean, meanInterval } = this.means.estimate();
    const histogram = histogramOf(this.gamesByTurns);
    return {
      mean,
      meanInterval: meanInterval && [Math.max(0, meanInterval[0]), meanInterval[1]],
      median: histogram.length === 0 ? 0 : medianOf(histogram),
      max: histogram.at(-1)?.value ?? 0,
    };
  }
}
