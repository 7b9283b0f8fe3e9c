// The backward pass through one layer, laid out as in the network's own kernel.

/**
 * `errors` has the slope of the loss by each output. It adds to the weights' gradients and, unless `earlier` is 0,
 * writes there the slope by each input.
 */
export function learn(
  input: usize, inputs: usize, weights: usize, gradients: usize, errors: usize, outputs: usize, earlier: usize,
): void {
  const stride = outputs * 4;
  for (let index: usize = 0; index <= inputs; index++) {
    const value: f32 = index < inputs ? load<f32>(input + index * 4) : 1;
    const row = index * stride;
    if (value != 0) {
      for (let cell: usize = 0; cell < stride; cell += 16) {
        const step = f32x4.mul(f32x4.splat(value), v128.load(errors + cell));
        v128.store(gradients + row + cell, f32x4.add(v128.load(gradients + row + cell), step));
      }
    }
    if (earlier == 0 || index == inputs) continue;
    let total = f32x4.splat(0);
    // An input of 0 comes from units that were off, which pass no slope on.
    for (let cell: usize = 0; cell < stride && value != 0; cell += 16) {
      total = f32x4.add(total, f32x4.mul(v128.load(weights + row + cell), v128.load(errors + cell)));
    }
    store<f32>(
      earlier + index * 4,
      f32x4.extract_lane(total, 0) + f32x4.extract_lane(total, 1) + f32x4.extract_lane(total, 2) + f32x4.extract_lane(total, 3),
    );
  }
}
