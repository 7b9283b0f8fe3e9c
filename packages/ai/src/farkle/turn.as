// Solves eight Farkle turns side by side, from the highest turn total down to the lowest.
// A cell is eight numbers, one for each turn. A row is six cells: one turn total, by dice to throw.

const CELL: usize = 64;
const DICE: usize = 6;
const ROW: usize = DICE * CELL;

/** Stores the better of throwing and banking for two turns, and the value of throwing. */
// @ts-ignore: decorator
@inline function settle(throwing: v128, bank: usize, value: usize, thrown: usize): void {
  v128.store(thrown, throwing);
  v128.store(value, f64x2.pmax(throwing, v128.load(bank)));
}

/** What the throws that end the turn are worth together: a farkle its stake, and a win 1. */
// @ts-ignore: decorator
@inline function endings(farkle: usize, farkles: v128, wins: v128): v128 {
  return f64x2.add(f64x2.mul(v128.load(farkle), farkles), wins);
}

// @ts-ignore: decorator
@inline function countAt(address: usize): v128 {
  return f64x2.splat(f64(load<i32>(address)));
}

/**
 * `program` is described in throw-program.ts. `farkle` is one cell, and `banks` one cell a total.
 * It fills `rows` rows of `values` and `throws`; in the `beyond` rows after those, everyone banks.
 */
export function solve(
  program: usize, farkle: usize, banks: usize, values: usize, throws: usize, rows: usize, beyond: usize,
): void {
  for (let row = rows; row < rows + beyond; row++) {
    for (let part: usize = 0; part < CELL; part += 16) {
      const bank = v128.load(banks + row * CELL + part);
      for (let cell: usize = 0; cell < ROW; cell += CELL) v128.store(values + row * ROW + cell + part, bank);
    }
  }
  for (let row = rows; row-- > 0; ) {
    const here = values + row * ROW;
    const bank = banks + row * CELL;
    let next = program;
    for (let cell: usize = 0; cell < ROW; cell += CELL) {
      const outOf = countAt(next);
      const farkles = countAt(next + 4);
      const wins = countAt(next + 8);
      let kinds = load<i32>(next, 12);
      next += 16;
      let sum0 = endings(farkle, farkles, wins);
      let sum1 = endings(farkle + 16, farkles, wins);
      let sum2 = endings(farkle + 32, farkles, wins);
      let sum3 = endings(farkle + 48, farkles, wins);
      do {
        const ways = countAt(next);
        const end = next + 8 + 4 * load<usize>(next, 4);
        let kept = here + load<usize>(next, 8);
        let best0 = v128.load(kept);
        let best1 = v128.load(kept, 16);
        let best2 = v128.load(kept, 32);
        let best3 = v128.load(kept, 48);
        for (next += 12; next < end; next += 4) {
          kept = here + load<usize>(next);
          best0 = f64x2.pmax(v128.load(kept), best0);
          best1 = f64x2.pmax(v128.load(kept, 16), best1);
          best2 = f64x2.pmax(v128.load(kept, 32), best2);
          best3 = f64x2.pmax(v128.load(kept, 48), best3);
        }
        sum0 = f64x2.add(sum0, f64x2.mul(best0, ways));
        sum1 = f64x2.add(sum1, f64x2.mul(best1, ways));
        sum2 = f64x2.add(sum2, f64x2.mul(best2, ways));
        sum3 = f64x2.add(sum3, f64x2.mul(best3, ways));
      } while (--kinds);
      const value = here + cell;
      const thrown = throws + row * ROW + cell;
      settle(f64x2.div(sum0, outOf), bank, value, thrown);
      settle(f64x2.div(sum1, outOf), bank + 16, value + 16, thrown + 16);
      settle(f64x2.div(sum2, outOf), bank + 32, value + 32, thrown + 32);
      settle(f64x2.div(sum3, outOf), bank + 48, value + 48, thrown + 48);
    }
  }
}
