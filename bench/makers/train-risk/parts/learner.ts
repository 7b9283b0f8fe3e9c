import {
  BANK_SIZE,
  FEATURES,
  MOST_ROWS,
  Network,
  OFFSET,
  startKernel,
  WEIGHT_COUNT,
  WIDTH,
} from '@parlor/ai/risk/master';
import { fraction, type Random, shuffled } from '@parlor/core';
import type { Episode, Position } from './games.ts';
import code from './gradient.as';

interface Kernel {
  learn(
    input: number,
    inputs: number,
    weights: number,
    gradients: number,
    errors: number,
    outputs: number,
    earlier: number,
  ): void;
}

/** How much of a position's target comes from later ones than the next: the λ of TD(λ). */
const TRACE = 0.7;
const BATCH = 256;
const ADAM = { first: 0.9, second: 0.995, least: 1e-8 };
const DECAY = 0.02;

interface Sample extends Position {
  readonly target: readonly number[];
}

export const randomWeights = (luck: Random): Float32Array =>
  Float32Array.from({ length: WEIGHT_COUNT }, () => 0.3 * (fraction(luck) - 0.5));

/** Fits a network to who won, by temporal differences. */
export class Learner {
  readonly network: Network;
  private readonly kernel: Kernel;
  private readonly gradients: Float32Array;
  private readonly errors: Float32Array;
  private readonly slopes: Float32Array;
  private readonly mean = new Float32Array(WEIGHT_COUNT);
  private readonly square = new Float32Array(WEIGHT_COUNT);
  /** By bank: the positions studied. */
  private readonly seen = new Map<number, number>();

  constructor(weights: Float32Array) {
    const network = (this.network = new Network(weights));
    this.kernel = startKernel<Kernel>(code, network.memory);
    this.gradients = network.floats(WEIGHT_COUNT);
    this.errors = network.floats(WIDTH.first);
    this.slopes = network.floats(MOST_ROWS * 2 * WIDTH.first);
  }

  /** The mean log loss of its chances against who won. */
  lossOn(episodes: readonly Episode[]): number {
    let [loss, count] = [0, 0];
    for (const { positions, result } of episodes) {
      for (const position of positions) {
        const chances = this.run(position);
        position.order.forEach((seat, row) => (loss -= result[seat] * Math.log(chances[row])));
        count++;
      }
    }
    return loss / count;
  }

  /** One pass over the games' positions, in a random order. */
  study(episodes: readonly Episode[], pace: number, luck: Random): void {
    for (const sample of shuffled(
      episodes.flatMap((episode) => this.samplesOf(episode)),
      luck,
    )) {
      this.accumulate(sample);
      const { bank } = sample;
      const seen = (this.seen.get(bank) ?? 0) + 1;
      this.seen.set(bank, seen);
      if (seen % BATCH === 0) this.step(bank, seen / BATCH, pace);
    }
  }

  private run({ rows, bank }: Position): Float64Array {
    this.network.inputs.set(rows);
    return this.network.run(bank, rows.length / FEATURES);
  }

  private samplesOf({ positions, result }: Episode): Sample[] {
    const later = [...result];
    return positions.toReversed().map((position) => {
      const { order } = position;
      const target = order.map((seat) => later[seat]);
      const chances = this.run(position);
      order.forEach((seat, row) => (later[seat] = TRACE * later[seat] + (1 - TRACE) * chances[row]));
      return { ...position, target };
    });
  }

  private accumulate(sample: Sample): void {
    const { bank, target } = sample;
    const { kernel, gradients, errors, slopes } = this;
    const { weights, inputs, first, second } = this.network;
    const chances = this.run(sample);
    const count = target.length;
    const pair = 2 * WIDTH.first;
    const [inputsAt, firstAt, gradientsAt, errorsAt, slopesAt] = [
      inputs,
      first,
      gradients,
      errors,
      slopes,
    ].map(({ byteOffset }) => byteOffset);
    for (let row = 0; row < count; row++) {
      const error = chances[row] - target[row];
      for (let unit = 0; unit < WIDTH.second; unit++) {
        const value = second[row * WIDTH.second + unit];
        gradients[bank + OFFSET.last + unit] += error * value;
        errors[unit] = Number(value > 0) * error * weights[bank + OFFSET.last + unit];
      }
      const at = 4 * (bank + OFFSET.second);
      kernel.learn(
        firstAt + 4 * row * pair,
        pair,
        at,
        gradientsAt + at,
        errorsAt,
        WIDTH.second,
        slopesAt + 4 * row * pair,
      );
    }
    for (let unit = 0; unit < WIDTH.first; unit++) {
      let pooled = 0;
      for (let row = 0; row < count; row++) pooled += slopes[row * pair + WIDTH.first + unit];
      for (let cell = unit; cell < count * pair; cell += pair)
        slopes[cell] =
          Number(first[cell] > 0) * (slopes[cell] + (pooled - slopes[cell + WIDTH.first]) / (count - 1));
    }
    for (let row = 0; row < count; row++)
      kernel.learn(
        inputsAt + 4 * row * FEATURES,
        FEATURES,
        4 * bank,
        gradientsAt + 4 * bank,
        slopesAt + 4 * row * pair,
        WIDTH.first,
        0,
      );
  }

  /** Adam, with weight decay. */
  private step(bank: number, steps: number, pace: number): void {
    const { gradients, mean, square } = this;
    const { weights } = this.network;
    const rate = (pace * Math.sqrt(1 - ADAM.second ** steps)) / (1 - ADAM.first ** steps);
    for (let index = bank; index < bank + BANK_SIZE; index++) {
      const gradient = gradients[index] / BATCH;
      // The floor keeps the averages of units that are always off from becoming denormal, which is slow.
      mean[index] += (1 - ADAM.first) * (gradient + 1e-20 - mean[index]);
      square[index] += (1 - ADAM.second) * (gradient * gradient + 1e-20 - square[index]);
      weights[index] -=
        (rate * mean[index]) / (Math.sqrt(square[index]) + ADAM.least) + pace * DECAY * weights[index];
    }
    gradients.fill(0, bank, bank + BANK_SIZE);
  }
}
