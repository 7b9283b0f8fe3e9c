import { including, type Interval, Z_95 } from './interval.ts';

export interface Share {
  readonly games: number;
  /** From 0 to 1, over every game; 0 before the first. */
  readonly share: number;
  /** At 95%, from whole blocks. */
  readonly shareInterval: Interval;
}

/** From this sum of squared deviations on, the mean is as good as normal. It takes 80 blocks or more. */
const AMPLE_SPREAD = 20;

/** The most that a value from 0 to 1 can vary. */
const WORST_VARIANCE = 1 / 4;

/** Among fewer, two 95% intervals lie apart by luck in at most about one run of twenty. */
const MANY_SHARES = 7;

/** Luck seldom takes any of n equals more than √(2 ln 2n) deviations out, so that is how far an interval must reach. */
export function intervalAmong(count: number, { share, shareInterval: [low, high] }: Share): Interval {
  const stretch = count < MANY_SHARES ? 0 : Math.sqrt(2 * Math.log(2 * count)) / Z_95 - 1;
  return [low - stretch * (share - low), high + stretch * (high - share)];
}

function wilson(mean: number, trials: number): Interval {
  const pull = Z_95 ** 2 / trials;
  const centre = (mean + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * mean * (1 - mean) + pull ** 2 / 4) / (1 + pull);
  return [mean === 0 ? 0 : centre - reach, mean === 1 ? 1 : centre + reach];
}

/** Points from 0 to 1 a game. Games of one block share their luck, so only blocks count as independent. */
export class ShareTally {
  /** The whole ones. */
  blocks = 0;
  private games = 0;
  private points = 0;
  private blockSum = 0;
  private blockSquares = 0;

  /** A block that is not whole counts for the share, but not for its interval. */
  addBlock(points: number, games: number, whole: boolean): void {
    this.games += games;
    this.points += points;
    if (!whole) return;
    const mean = points / games;
    this.blocks++;
    this.blockSum += mean;
    this.blockSquares += mean * mean;
  }

  estimate(): Share {
    const share = this.games === 0 ? 0 : this.points / this.games;
    return { games: this.games, share, shareInterval: including(this.interval(), share) };
  }

  private interval(): Interval {
    const { blocks } = this;
    if (blocks === 0) return [0, 1];
    const mean = this.blockSum / blocks;
    const spread = Math.max(0, this.blockSquares - blocks * mean * mean);
    if (spread >= AMPLE_SPREAD) {
      const reach = (Z_95 * Math.sqrt(spread)) / blocks;
      return [mean - reach, mean + reach];
    }
    // How much a block varies, beside one toss of a coin with the same mean. One more block of the
    // worst kind is assumed, so that blocks which all came out alike still leave doubt.
    const unsteadiness = (spread + WORST_VARIANCE) / ((blocks - 1) * mean * (1 - mean) + WORST_VARIANCE);
    return wilson(mean, blocks / Math.min(1, unsteadiness));
  }
}
