import { shareAtElo } from './elo.ts';

/** The candidate is `elo0` above the baseline (H0), or `elo1` above it (H1). */
export interface Hypotheses {
  readonly elo0: number;
  readonly elo1: number;
}

export type Verdict = 'H0' | 'H1' | 'continue';

export interface SprtState extends Hypotheses {
  readonly llr: number;
  readonly bounds: readonly [h0: number, h1: number];
  readonly verdict: Verdict;
}

const ERROR_RATE = 0.05;
const BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);
const MOST_STEPS = 100;
const CLOSE_ENOUGH = 1e-10;

/** A sequential test on the exact generalised likelihood ratio: no shape is assumed for a block's score. */
export class Sprt {
  /** A block has few possible scores, so these stay short. */
  private readonly scores: number[] = [];
  private readonly counts: number[] = [];

  constructor(
    private readonly hypotheses: Hypotheses,
    private readonly seats: number,
  ) {}

  /** `score` is the candidate's mean share in a whole block. */
  add(score: number, blocks = 1): void {
    const known = this.scores.findIndex((other) => Math.abs(other - score) < CLOSE_ENOUGH);
    if (known >= 0) this.counts[known] += blocks;
    else if (blocks > 0) {
      this.scores.push(score);
      this.counts.push(blocks);
    }
  }

  state(): SprtState {
    const { elo0, elo1 } = this.hypotheses;
    const llr = this.misfit(shareAtElo(elo0, this.seats)) - this.misfit(shareAtElo(elo1, this.seats));
    const verdict = llr >= BOUND ? 'H1' : llr <= -BOUND ? 'H0' : 'continue';
    return { elo0, elo1, llr, bounds: [-BOUND, BOUND], verdict };
  }

  /**
   * The log-likelihood lost by the best distribution on 0…1 that has this mean. By duality it is the
   * maximum of Σ count · log(1 + tilt · (score − mean)), which is concave in the tilt.
   */
  private misfit(mean: number): number {
    const { scores, counts } = this;
    // At these ends the distribution gives weight to a score of 1 or 0 that was never seen.
    let low = -1 / (1 - mean);
    let high = 1 / mean;
    let tilt = 0;
    for (let step = 0; step < MOST_STEPS; step++) {
      let slope = 0;
      let bend = 0;
      for (let index = 0; index < scores.length; index++) {
        const term = (scores[index] - mean) / (1 + tilt * (scores[index] - mean));
        slope += counts[index] * term;
        bend += counts[index] * term * term;
      }
      if (slope > 0) low = tilt;
      else high = tilt;
      if (Math.min(Math.abs(slope), high - low) < CLOSE_ENOUGH) break;
      const newton = tilt + slope / bend;
      if (Math.abs(newton - tilt) < CLOSE_ENOUGH) break;
      tilt = newton > low && newton < high ? newton : (low + high) / 2;
    }
    return scores.reduce((lost, score, index) => lost + counts[index] * Math.log1p(tilt * (score - mean)), 0);
  }
}
