import { kernelMemory, startKernel } from '../../tables/kernel.ts';
import type { Field } from '../planning/field.ts';
import { FEATURES } from './features.ts';
import code from './layer.as';

interface Kernel {
  layer(input: number, inputs: number, weights: number, output: number, outputs: number): void;
  pool(first: number, rows: number, width: number): void;
}

/** One a seat. */
export const MOST_ROWS = 6;

/** The units of the first layer, which sees one seat, and of the second, which also sees the mean of the others. */
export const WIDTH = { first: 64, second: 32 };

/** Where each layer's weights begin. */
export const OFFSET = {
  first: 0,
  second: (FEATURES + 1) * WIDTH.first,
  last: (FEATURES + 1) * WIDTH.first + (2 * WIDTH.first + 1) * WIDTH.second,
};
export const BANK_SIZE = OFFSET.last + WIDTH.second;

/** A war for the whole map, a duel and a race to a goal are different games, so each has its own bank of weights. */
export const WEIGHT_COUNT = 3 * BANK_SIZE;

/** Where the position's bank begins. */
export const bankFor = ({ playersLeft, hasQuests }: Pick<Field, 'playersLeft' | 'hasQuests'>): number =>
  BANK_SIZE * (playersLeft === 2 ? 1 : hasQuests ? 2 : 0);

/** Stored weights are 16-bit whole numbers of this unit. */
const GRAIN = 1 / 4096;

export const packed = (weights: Float32Array): string =>
  Buffer.from(Int16Array.from(weights, (weight) => Math.round(weight / GRAIN)).buffer).toString('base64');

export const unpacked = (text: string): Float32Array =>
  Float32Array.from(
    new Int16Array(new Uint8Array(Buffer.from(text, 'base64')).buffer),
    (grains) => grains * GRAIN,
  );

/** Room for the network and, in training, its gradients. */
const MEMORY_BYTES = 1 << 19;

/** Turns a row of features for each seat into the chances to win. Every seat has the same weights, so any number can play. */
export class Network {
  readonly memory = kernelMemory(MEMORY_BYTES);
  private used = 0;
  readonly weights = this.floats(WEIGHT_COUNT);
  /** By row. */
  readonly inputs = this.floats(MOST_ROWS * FEATURES);
  readonly first = this.floats(MOST_ROWS * 2 * WIDTH.first);
  readonly second = this.floats(MOST_ROWS * WIDTH.second);
  private readonly chances = new Float64Array(MOST_ROWS);
  private readonly kernel = startKernel<Kernel>(code, this.memory);
  private readonly at = {
    inputs: this.inputs.byteOffset,
    first: this.first.byteOffset,
    second: this.second.byteOffset,
  };

  constructor(weights: Float32Array) {
    this.weights.set(weights);
  }

  /** A new array in the kernel's memory. */
  floats(count: number): Float32Array {
    return new Float32Array(this.memory.buffer, (this.used += 4 * count) - 4 * count, count);
  }

  /** By row of `inputs`. The array is written over by the next call. */
  run(bank: number, rows: number): Float64Array {
    const { kernel, at, weights, second, chances } = this;
    for (let row = 0; row < rows; row++)
      kernel.layer(
        at.inputs + 4 * row * FEATURES,
        FEATURES,
        4 * bank,
        at.first + 8 * row * WIDTH.first,
        WIDTH.first,
      );
    kernel.pool(at.first, rows, WIDTH.first);
    let total = 0;
    for (let row = 0; row < rows; row++) {
      const [input, output] = [at.first + 8 * row * WIDTH.first, at.second + 4 * row * WIDTH.second];
      kernel.layer(input, 2 * WIDTH.first, 4 * (bank + OFFSET.second), output, WIDTH.second);
      let score = 0;
      for (let unit = 0; unit < WIDTH.second; unit++)
        score += second[row * WIDTH.second + unit] * weights[bank + OFFSET.last + unit];
      total += chances[row] = Math.exp(Math.max(-60, Math.min(60, score)));
    }
    for (let row = 0; row < rows; row++) chances[row] /= total;
    return chances;
  }
}
