// Stochastic gradient descent for the network of packages/ai/src/mancala/search.as, on weights of 32 bits at address 0.

const ROW: usize = 256;
const INPUTS: usize = 16;
const FIRST_OUTPUT: usize = 256;
const UNITS: usize = 96 << 10;
/** A sample has a byte for each input's row, one for the output's, and at 20 the correction that is wanted. */
const SAMPLES: usize = 128 << 10;
const SAMPLE: usize = 24;
/** A larger error counts as no more than this, so that a rare trap does not swamp the rest. */
const MOST_ERROR: f32 = 3;

let seed: u64 = 1;

/** Learns from so many samples, drawn among the first `count`. Returns their mean error. */
export function learn(steps: i32, count: i32, rate: f32): f64 {
  const zero = f32x4.splat(0);
  let errors: f64 = 0;
  for (let step = 0; step < steps; step++) {
    seed = seed * 6364136223846793005 + 1442695040888963407;
    const sample = SAMPLES + usize(((seed >> 32) * u64(count)) >> 32) * SAMPLE;
    const output = (FIRST_OUTPUT + usize(load<u8>(sample, INPUTS))) * ROW;
    let sums = zero;
    for (let at: usize = 0; at < ROW; at += 64) {
      let a = zero, b = zero, c = zero, d = zero;
      for (let input = sample; input < sample + INPUTS; input++) {
        const row = usize(load<u8>(input)) * ROW + at;
        a = f32x4.add(a, v128.load(row));
        b = f32x4.add(b, v128.load(row, 16));
        c = f32x4.add(c, v128.load(row, 32));
        d = f32x4.add(d, v128.load(row, 48));
      }
      v128.store(at, f32x4.pmax(a, zero), UNITS);
      v128.store(at, f32x4.pmax(b, zero), UNITS + 16);
      v128.store(at, f32x4.pmax(c, zero), UNITS + 32);
      v128.store(at, f32x4.pmax(d, zero), UNITS + 48);
    }
    for (let at: usize = 0; at < ROW; at += 16) sums = f32x4.add(sums, f32x4.mul(v128.load(at, UNITS), v128.load(output + at)));
    const sum = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1) + f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3);
    const error = load<f32>(sample, 20) - sum;
    errors += abs(error);

    // Each unit is replaced by the change to its inputs' weights. An output's row is picked more often, so it moves less.
    const push = f32x4.splat(rate * max(-MOST_ERROR, min(MOST_ERROR, error)));
    const outputPush = f32x4.mul(push, f32x4.splat(0.125));
    for (let at: usize = 0; at < ROW; at += 16) {
      const units = v128.load(at, UNITS);
      const weights = v128.load(output + at);
      v128.store(output + at, f32x4.add(weights, f32x4.mul(outputPush, units)));
      v128.store(at, v128.and(f32x4.gt(units, zero), f32x4.mul(push, weights)), UNITS);
    }
    for (let at: usize = 0; at < ROW; at += 64) {
      const a = v128.load(at, UNITS), b = v128.load(at, UNITS + 16), c = v128.load(at, UNITS + 32), d = v128.load(at, UNITS + 48);
      for (let input = sample; input < sample + INPUTS; input++) {
        const row = usize(load<u8>(input)) * ROW + at;
        v128.store(row, f32x4.add(a, v128.load(row)));
        v128.store(row, f32x4.add(b, v128.load(row, 16)), 16);
        v128.store(row, f32x4.add(c, v128.load(row, 32)), 32);
        v128.store(row, f32x4.add(d, v128.load(row, 48)), 48);
      }
    }
  }
  return errors / steps;
}
