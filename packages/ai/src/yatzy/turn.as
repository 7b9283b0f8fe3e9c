// Solves eight Yatzy turns side by side. A cell is eight numbers, one for each turn.
// Memory starts with a cell for each handful of dice. The lists are described in turn-lists.ts.

const CELL: usize = 64;
const FIRST_THROW: usize = 210 * CELL;
const END: usize = 462 * CELL;

// @ts-ignore: decorator
@inline function entry(address: usize): usize {
  return usize(load<u16>(address));
}

// @ts-ignore: decorator
@inline function raise(address: usize, least: v128): void {
  v128.store(address, f64x2.pmax(v128.load(address), least));
}

/** Lets each throw be worth the cell `stake`. */
export function start(stake: usize): void {
  const stake0 = v128.load(stake);
  const stake1 = v128.load(stake, 16);
  const stake2 = v128.load(stake, 32);
  const stake3 = v128.load(stake, 48);
  for (let cell = FIRST_THROW; cell < END; cell += CELL) {
    v128.store(cell, stake0);
    v128.store(cell, stake1, 16);
    v128.store(cell, stake2, 32);
    v128.store(cell, stake3, 48);
  }
}

/** Raises each throw that scores in a box to what it is worth there, where that is more. */
export function offer(box: usize, stakes: usize): void {
  for (let next = box; entry(next) != 0; ) {
    const end = next + 6 + 2 * entry(next);
    const points = f64x2.splat(f64(entry(next + 2)));
    const stake = stakes + entry(next + 4);
    const worth0 = f64x2.add(v128.load(stake), points);
    const worth1 = f64x2.add(v128.load(stake, 16), points);
    const worth2 = f64x2.add(v128.load(stake, 32), points);
    const worth3 = f64x2.add(v128.load(stake, 48), points);
    for (next += 6; next < end; next += 2) {
      const cell = entry(next);
      raise(cell, worth0);
      raise(cell + 16, worth1);
      raise(cell + 32, worth2);
      raise(cell + 48, worth3);
    }
  }
}

// @ts-ignore: decorator
@inline function mean(a: v128, b: v128, c: v128, d: v128, e: v128, f: v128): v128 {
  const sum = f64x2.add(f64x2.add(f64x2.add(a, b), f64x2.add(c, d)), f64x2.add(e, f));
  return f64x2.mul(sum, f64x2.splat(1.0 / 6));
}

/** A keep is worth the mean of the six handfuls that one more die makes of it. */
export function throwDice(larger: usize): void {
  let next = larger + (FIRST_THROW / CELL) * 12;
  for (let cell = FIRST_THROW; cell > 0; ) {
    cell -= CELL;
    next -= 12;
    const a = entry(next), b = entry(next + 2), c = entry(next + 4);
    const d = entry(next + 6), e = entry(next + 8), f = entry(next + 10);
    v128.store(cell, mean(
      v128.load(a), v128.load(b), v128.load(c),
      v128.load(d), v128.load(e), v128.load(f),
    ));
    v128.store(cell, mean(
      v128.load(a, 16), v128.load(b, 16), v128.load(c, 16),
      v128.load(d, 16), v128.load(e, 16), v128.load(f, 16),
    ), 16);
    v128.store(cell, mean(
      v128.load(a, 32), v128.load(b, 32), v128.load(c, 32),
      v128.load(d, 32), v128.load(e, 32), v128.load(f, 32),
    ), 32);
    v128.store(cell, mean(
      v128.load(a, 48), v128.load(b, 48), v128.load(c, 48),
      v128.load(d, 48), v128.load(e, 48), v128.load(f, 48),
    ), 48);
  }
}

/** A handful is worth the most of itself and of those with one die less. */
export function keepBest(smaller: usize): void {
  for (let next = smaller; entry(next) != 0; ) {
    const end = next + 4 + 2 * entry(next);
    const cell = entry(next + 2);
    let best0 = v128.load(cell);
    let best1 = v128.load(cell, 16);
    let best2 = v128.load(cell, 32);
    let best3 = v128.load(cell, 48);
    next += 4;
    do {
      const kept = entry(next);
      best0 = f64x2.pmax(v128.load(kept), best0);
      best1 = f64x2.pmax(v128.load(kept, 16), best1);
      best2 = f64x2.pmax(v128.load(kept, 32), best2);
      best3 = f64x2.pmax(v128.load(kept, 48), best3);
      next += 2;
    } while (next < end);
    v128.store(cell, best0);
    v128.store(cell, best1, 16);
    v128.store(cell, best2, 32);
    v128.store(cell, best3, 48);
  }
}

/** Leaves the mean over a throw of all five dice in the first cell. */
export function throwAll(ways: usize): void {
  let sum0 = f64x2.splat(0), sum1 = sum0, sum2 = sum0, sum3 = sum0;
  for (let cell = FIRST_THROW, next = ways; cell < END; cell += CELL, next += 2) {
    const weight = f64x2.splat(f64(entry(next)));
    sum0 = f64x2.add(sum0, f64x2.mul(v128.load(cell), weight));
    sum1 = f64x2.add(sum1, f64x2.mul(v128.load(cell, 16), weight));
    sum2 = f64x2.add(sum2, f64x2.mul(v128.load(cell, 32), weight));
    sum3 = f64x2.add(sum3, f64x2.mul(v128.load(cell, 48), weight));
  }
  const outOf = f64x2.splat(7776);
  v128.store(0, f64x2.div(sum0, outOf));
  v128.store(16, f64x2.div(sum1, outOf));
  v128.store(32, f64x2.div(sum2, outOf));
  v128.store(48, f64x2.div(sum3, outOf));
}
