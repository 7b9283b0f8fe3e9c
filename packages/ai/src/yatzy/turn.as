// Solves six Yatzy turns side by side. A cell is six numbers, one for each turn, so that all cells fit the
// processor's nearest cache. Memory starts with a cell for each handful of dice. The lists are described in
// turn-lists.ts.

const CELL: usize = 48;
const FIRST_THROW: usize = 210 * CELL;
const END: usize = 462 * CELL;
// The cells that follow, as turn-solver.ts lays them out.
const MEAN: usize = END;
const FLOOR: usize = MEAN + CELL;
const STAKES: usize = FLOOR + CELL;
const ROW: usize = 6 * CELL;
const UPPER_ROWS = 6;
/** The line of the table that is being solved, and then those that filling each lower row leads to. */
const LINE: usize = 1 << 16;
/** In the place of one more row: the line that a score in the box for five alike leads to. */
const FIVE_ALIKE_SCORED = 15;
/** A batch is as in batches.ts: its steps, and then a column for each lane. */
const COLUMNS: usize = 3 * ROW;

// @ts-ignore: decorator
@inline function entry(address: usize): usize {
  return usize(load<u16>(address));
}

// @ts-ignore: decorator
@inline function stakeFromLine(stake: usize, batch: usize, row: i32): void {
  const line = usize(row - UPPER_ROWS + 2) * LINE;
  for (let lane: usize = 0; lane < CELL / 8; lane++)
    store<f64>(stake + 8 * lane, load<f64>(line + 8 * entry(batch + COLUMNS + 2 * lane)), STAKES);
}

/** Writes down what follows each way to end the turns of a batch in these rows. */
export function stakeBatch(batch: usize, rows: u32, fiveAlikeRow: i32): void {
  for (let left = rows; left != 0; left &= left - 1) {
    const row = i32(ctz(left));
    const first = usize(row) * ROW;
    if (row >= UPPER_ROWS) {
      stakeFromLine(first, batch, row);
      if (row == fiveAlikeRow) stakeFromLine(first + CELL, batch, FIVE_ALIKE_SCORED);
      continue;
    }
    // A step takes half the bytes of a stake.
    for (let stake = first; stake < first + ROW; stake += 8) {
      const step = batch + (stake >> 1);
      store<f64>(stake, f64(load<i16>(step, 2)) + load<f64>(8 * entry(step), LINE), STAKES);
    }
  }
}

/** Lets each throw, and the cell `FLOOR`, be worth the most that a 0 is worth in one of these rows. */
function start(rows: u32): void {
  let floor0 = f64x2.splat(0), floor1 = floor0, floor2 = floor0;
  for (let left = rows; left != 0; left &= left - 1) {
    const stake = STAKES + usize(ctz(left)) * ROW;
    floor0 = f64x2.pmax(v128.load(stake), floor0);
    floor1 = f64x2.pmax(v128.load(stake, 16), floor1);
    floor2 = f64x2.pmax(v128.load(stake, 32), floor2);
  }
  v128.store(FLOOR, floor0);
  v128.store(FLOOR, floor1, 16);
  v128.store(FLOOR, floor2, 32);
  for (let cell = FIRST_THROW; cell < END; cell += CELL) {
    v128.store(cell, floor0);
    v128.store(cell, floor1, 16);
    v128.store(cell, floor2, 32);
  }
}

/** Raises each throw that scores in a box to what it is worth there, where that is more. */
function offer(box: usize, row: usize): void {
  for (let next = box; entry(next) != 0; ) {
    const end = next + 6 + 2 * entry(next);
    const points = f64x2.splat(f64(entry(next + 2)));
    const stake = STAKES + row * ROW + entry(next + 4);
    const worth0 = f64x2.add(v128.load(stake), points);
    const worth1 = f64x2.add(v128.load(stake, 16), points);
    const worth2 = f64x2.add(v128.load(stake, 32), points);
    // A poor score is often worse than a 0 elsewhere.
    let gains = f64x2.gt(worth0, v128.load(FLOOR));
    gains = v128.or(gains, f64x2.gt(worth1, v128.load(FLOOR, 16)));
    gains = v128.or(gains, f64x2.gt(worth2, v128.load(FLOOR, 32)));
    if (v128.any_true(gains)) {
      for (next += 6; next < end; next += 2) {
        const cell = entry(next);
        v128.store(cell, f64x2.pmax(v128.load(cell), worth0));
        v128.store(cell, f64x2.pmax(v128.load(cell, 16), worth1), 16);
        v128.store(cell, f64x2.pmax(v128.load(cell, 32), worth2), 32);
      }
    }
    next = end;
  }
}

/**
 * Lets each throw be worth its best box. No score is worth less than a 0 in the same box, so each is worth at least
 * the best 0. `boxes` has the address of each row's list.
 */
export function fillBestBox(rows: u32, boxes: usize): void {
  start(rows);
  for (let left = rows; left != 0; left &= left - 1) offer(entry(boxes + 2 * usize(ctz(left))), usize(ctz(left)));
}

// @ts-ignore: decorator
@inline function mean(a: v128, b: v128, c: v128, d: v128, e: v128, f: v128, share: v128): v128 {
  const sum = f64x2.add(f64x2.add(f64x2.add(a, b), f64x2.add(c, d)), f64x2.add(e, f));
  return f64x2.mul(sum, share);
}

/** A keep is worth the mean of the six handfuls that one more die makes of it. */
export function throwDice(larger: usize, chance: f64): void {
  const share = f64x2.splat(chance);
  let next = larger + (FIRST_THROW / CELL) * 12;
  for (let cell = FIRST_THROW; cell > 0; ) {
    cell -= CELL;
    next -= 12;
    const a = usize(load<u16>(next)), b = usize(load<u16>(next, 2)), c = usize(load<u16>(next, 4));
    const d = usize(load<u16>(next, 6)), e = usize(load<u16>(next, 8)), f = usize(load<u16>(next, 10));
    v128.store(cell, mean(
      v128.load(a), v128.load(b), v128.load(c),
      v128.load(d), v128.load(e), v128.load(f), share,
    ));
    v128.store(cell, mean(
      v128.load(a, 16), v128.load(b, 16), v128.load(c, 16),
      v128.load(d, 16), v128.load(e, 16), v128.load(f, 16), share,
    ), 16);
    v128.store(cell, mean(
      v128.load(a, 32), v128.load(b, 32), v128.load(c, 32),
      v128.load(d, 32), v128.load(e, 32), v128.load(f, 32), share,
    ), 32);
  }
}

/**
 * One group of handfuls, each with `count` that have one die less. It is inlined for each count, which leaves
 * no inner loop. Given a cell `total`, their best values are not kept, but weighed and added to it.
 */
// @ts-ignore: decorator
@inline function bestOfGroup(first: usize, end: usize, count: usize, weight: usize, total: usize): void {
  let sum0 = f64x2.splat(0), sum1 = f64x2.splat(0), sum2 = f64x2.splat(0);
  for (let next = first; next < end; next += 2 + 2 * count) {
    const cell = entry(next);
    let best0 = v128.load(cell);
    let best1 = v128.load(cell, 16);
    let best2 = v128.load(cell, 32);
    if (count >= 1) {
      const kept = usize(load<u16>(next, 2));
      best0 = f64x2.pmax(v128.load(kept), best0);
      best1 = f64x2.pmax(v128.load(kept, 16), best1);
      best2 = f64x2.pmax(v128.load(kept, 32), best2);
    }
    if (count >= 2) {
      const kept = usize(load<u16>(next, 4));
      best0 = f64x2.pmax(v128.load(kept), best0);
      best1 = f64x2.pmax(v128.load(kept, 16), best1);
      best2 = f64x2.pmax(v128.load(kept, 32), best2);
    }
    if (count >= 3) {
      const kept = usize(load<u16>(next, 6));
      best0 = f64x2.pmax(v128.load(kept), best0);
      best1 = f64x2.pmax(v128.load(kept, 16), best1);
      best2 = f64x2.pmax(v128.load(kept, 32), best2);
    }
    if (count >= 4) {
      const kept = usize(load<u16>(next, 8));
      best0 = f64x2.pmax(v128.load(kept), best0);
      best1 = f64x2.pmax(v128.load(kept, 16), best1);
      best2 = f64x2.pmax(v128.load(kept, 32), best2);
    }
    if (count >= 5) {
      const kept = usize(load<u16>(next, 10));
      best0 = f64x2.pmax(v128.load(kept), best0);
      best1 = f64x2.pmax(v128.load(kept, 16), best1);
      best2 = f64x2.pmax(v128.load(kept, 32), best2);
    }
    if (total == 0) {
      v128.store(cell, best0);
      v128.store(cell, best1, 16);
      v128.store(cell, best2, 32);
    } else {
      sum0 = f64x2.add(sum0, best0);
      sum1 = f64x2.add(sum1, best1);
      sum2 = f64x2.add(sum2, best2);
    }
  }
  if (total == 0) return;
  const share = f64x2.splat(f64(weight));
  v128.store(total, f64x2.add(v128.load(total), f64x2.mul(sum0, share)));
  v128.store(total, f64x2.add(v128.load(total, 16), f64x2.mul(sum1, share)), 16);
  v128.store(total, f64x2.add(v128.load(total, 32), f64x2.mul(sum2, share)), 32);
}

// @ts-ignore: decorator
@inline function bestOfGroups(groups: usize, total: usize): void {
  for (let next = groups; entry(next) != 0; ) {
    const count = entry(next + 2), weight = entry(next + 4), first = next + 6;
    next = first + 2 * entry(next);
    if (count == 1) bestOfGroup(first, next, 1, weight, total);
    else if (count == 2) bestOfGroup(first, next, 2, weight, total);
    else if (count == 3) bestOfGroup(first, next, 3, weight, total);
    else if (count == 4) bestOfGroup(first, next, 4, weight, total);
    else bestOfGroup(first, next, 5, weight, total);
  }
}

/** Each handful of the list is worth the most of itself and of those with one die less. */
export function keepBest(smaller: usize): void {
  bestOfGroups(smaller, 0);
}

/** Does that for the throws, and leaves only their mean, in the cell `MEAN`. */
export function meanOfBest(smaller: usize): void {
  v128.store(MEAN, f64x2.splat(0));
  v128.store(MEAN, f64x2.splat(0), 16);
  v128.store(MEAN, f64x2.splat(0), 32);
  bestOfGroups(smaller, MEAN);
  v128.store(MEAN, f64x2.div(v128.load(MEAN), f64x2.splat(7776)));
  v128.store(MEAN, f64x2.div(v128.load(MEAN, 16), f64x2.splat(7776)), 16);
  v128.store(MEAN, f64x2.div(v128.load(MEAN, 32), f64x2.splat(7776)), 32);
}
