// One layer of a neural network. Its weights have a row for each input and then one of biases.

/** The outputs that are summed at once, in bytes. A layer's width is a multiple of their 32. */
const BLOCK: usize = 128;

// @ts-ignore: decorator
@inline function plus(total: v128, value: v128, weights: usize): v128 {
  return f32x4.add(total, f32x4.mul(value, v128.load(weights)));
}

// @ts-ignore: decorator
@inline function rectify(output: usize, total: v128): void {
  v128.store(output, f32x4.pmax(total, f32x4.splat(0)));
}

export function layer(input: usize, inputs: usize, weights: usize, output: usize, outputs: usize): void {
  const stride = outputs * 4;
  for (let block: usize = 0; block < stride; block += BLOCK) {
    const biases = weights + inputs * stride + block;
    let a = v128.load(biases), b = v128.load(biases, 16), c = v128.load(biases, 32), d = v128.load(biases, 48);
    let e = v128.load(biases, 64), f = v128.load(biases, 80), g = v128.load(biases, 96), h = v128.load(biases, 112);
    for (let row = weights + block, next = input; row < biases; row += stride, next += 4) {
      const value = v128.load32_splat(next);
      a = plus(a, value, row);
      b = plus(b, value, row + 16);
      c = plus(c, value, row + 32);
      d = plus(d, value, row + 48);
      e = plus(e, value, row + 64);
      f = plus(f, value, row + 80);
      g = plus(g, value, row + 96);
      h = plus(h, value, row + 112);
    }
    const target = output + block;
    rectify(target, a);
    rectify(target + 16, b);
    rectify(target + 32, c);
    rectify(target + 48, d);
    rectify(target + 64, e);
    rectify(target + 80, f);
    rectify(target + 96, g);
    rectify(target + 112, h);
  }
}

/** Each of the rows has `width` values, and after them gets the mean of the other rows' values. */
export function pool(first: usize, rows: usize, width: usize): void {
  const half = width * 4;
  const end = first + half * 2 * rows;
  const share = f32x4.splat(1 / f32(rows - 1));
  for (let column = first; column < first + half; column += 16) {
    let total = f32x4.splat(0);
    for (let cell = column; cell < end; cell += half * 2) total = f32x4.add(total, v128.load(cell));
    for (let cell = column; cell < end; cell += half * 2) {
      v128.store(cell + half, f32x4.mul(share, f32x4.sub(total, v128.load(cell))));
    }
  }
}
