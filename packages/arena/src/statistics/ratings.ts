import { clamp, fraction, type Random, range, sum } from '@parlor/core';
import { ELO_LIMIT, ELO_PER_LOG_ODDS, eloAtShare } from './elo.ts';
import { including, type Interval } from './interval.ts';
import type { Share } from './share.ts';

/** On the Elo scale. The ratings of a tournament average 0. */
export interface Rating {
  readonly elo: number;
  readonly eloInterval: Interval;
}

/** Blocks are dealt in turn into this many piles, so memory is flat. A prime falls in with no schedule. */
const PILES = 199;
/** With 399, the 10th from either end are the 2.5% points. */
const RESAMPLES = 399;
const TAIL = 10;
/** A bootstrap of n samples is too narrow by about this over n − 1: 1 for its variance, 1.2 for Student's t. */
const FEW_SAMPLES = 2.2;
const MOST_SWEEPS = 500;
const SETTLED = 1e-5;
/** Each player is given one drawn game against the field, so that a sweep has a finite rating. */
const HALF_A_GAME = 0.5;

/** Bradley–Terry for just two players has a closed form. */
export function ratingOfTwo({ games, share, shareInterval: [low, high] }: Share): Rating {
  const swept = share === 0 || share === 1;
  const elo = eloAtShare(swept ? (share * games + HALF_A_GAME) / (games + 1) : share) / 2;
  return { elo, eloInterval: including([eloAtShare(low) / 2, eloAtShare(high) / 2], elo) };
}

/** The most likely Bradley–Terry ratings, by the iteration of Newman (2023). */
function fit(ahead: Float64Array, start: readonly number[]): number[] {
  const players = start.length;
  const strengths = start.map((elo) => Math.exp(elo / ELO_PER_LOG_ODDS));
  for (let sweep = 0, change = 1; sweep < MOST_SWEEPS && change > SETTLED; sweep++) {
    change = 0;
    for (let one = 0; one < players; one++) {
      let up = 0;
      let down = 0;
      for (let other = 0; other < players; other++) {
        if (other === one) continue;
        const both = strengths[one] + strengths[other];
        up += (ahead[one * players + other] * strengths[other]) / both;
        down += ahead[other * players + one] / both;
      }
      change = Math.max(change, Math.abs(up / down / strengths[one] - 1));
      strengths[one] = up / down;
    }
  }
  const elos = strengths.map((strength) => ELO_PER_LOG_ODDS * Math.log(strength));
  const mean = sum(elos) / players;
  return elos.map((elo) => clamp(elo - mean, -ELO_LIMIT, ELO_LIMIT));
}

const exponential = (random: Random): number => -Math.log(1 - fraction(random));

function addWeighted(total: Float64Array, part: Float64Array, weight: number): void {
  for (let cell = 0; cell < total.length; cell++) total[cell] += weight * part[cell];
}

/**
 * Plackett–Luce ratings from who finished ahead of whom. In that model any two players of a larger table
 * compare as in Bradley–Terry, so the pairs give the same ratings as whole rankings, in bounded memory.
 */
export class RatingTally {
  /** Each holds, at `one * players + other`, the games in which one finished ahead of the other. */
  private readonly piles: Float64Array[] = [];
  private readonly shortBlocks: Float64Array;
  private readonly blocksOf: number[];
  private pile: Float64Array;
  private blocks = 0;

  constructor(
    private readonly players: number,
    private readonly seats: number,
  ) {
    this.blocksOf = range(players).fill(0);
    this.pile = this.shortBlocks = this.noGames();
  }

  /** A block that is not whole counts for the ratings, but not for their intervals. */
  startBlock(group: readonly number[], whole = true): void {
    this.pile = whole ? (this.piles[this.blocks++ % PILES] ??= this.noGames()) : this.shortBlocks;
    if (whole) for (const player of group) this.blocksOf[player]++;
  }

  /** A tie counts a half. */
  addAhead(one: number, other: number, games: number): void {
    this.pile[one * this.players + other] += games;
  }

  estimate(random: Random): Rating[] {
    const { players } = this;
    const seen = this.shortBlocks.slice();
    for (const pile of this.piles) addWeighted(seen, pile, 1);
    const elos = fit(
      seen.map((games) => games + HALF_A_GAME / (players - 1)),
      range(players).fill(0),
    );
    const resampled = range(RESAMPLES).map(() => fit(this.resample(random), elos));
    return elos.map((elo, one) => {
      const samples = Math.min(PILES, this.blocksOf[one]);
      if (samples < 2) return { elo, eloInterval: [-ELO_LIMIT, ELO_LIMIT] };
      const widened = (end: number): number =>
        clamp(elo + (end - elo) * (1 + FEW_SAMPLES / (samples - 1)), -ELO_LIMIT, ELO_LIMIT);
      const sorted = Float64Array.from(resampled, (ratings) => ratings[one]).sort();
      const everAhead = elos.some((_, other) => seen[one * players + other] > 0);
      const everBehind = elos.some((_, other) => seen[other * players + one] > 0);
      const low = everAhead ? widened(sorted[TAIL - 1]) : -ELO_LIMIT;
      const high = everBehind ? widened(sorted[RESAMPLES - TAIL]) : ELO_LIMIT;
      return { elo, eloInterval: including([low, high], elo) };
    });
  }

  private noGames(): Float64Array {
    return new Float64Array(this.players ** 2);
  }

  /**
   * Rubin's bootstrap: every pile gets a random weight. Each player also wins and loses an imagined half
   * of a block on average, since resampling alone sees no doubt in blocks that all came out alike.
   */
  private resample(random: Random): Float64Array {
    const { players, seats } = this;
    // A Gamma(½) draw, as in Jeffreys' prior.
    const imagined = exponential(random) * Math.cos(Math.PI * fraction(random)) ** 2;
    const comparisons = imagined * seats * (seats - 1);
    const [wins, losses] = [0, 1].map(() => range(players).map(() => exponential(random) / 2));
    const ahead = this.noGames().map((_, cell) => {
      const weight = wins[Math.floor(cell / players)] + losses[cell % players];
      return (HALF_A_GAME + comparisons * weight) / (players - 1);
    });
    for (const pile of this.piles) addWeighted(ahead, pile, exponential(random));
    return ahead;
  }
}
