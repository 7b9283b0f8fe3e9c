// Searches Mancala without luck: the traditional game and Kalah, with one to eight holes.
// A row is 64 bits, a byte a hole. A position is the mover's row and the other's, and its value is what the
// mover adds to his lead from here on, so the stores play no part. kernel.ts lays out the memory.

const RELAYS = 0;
const CAPTURE_ALWAYS = 2;

/** Cells 0 to 7 are the mover's holes, and 8 to 15 the other's. */
const FIRST_OTHER = 8;
const STORE = 16;
const MOST_STONES = 128;
const NO_HOLE = 8;
const TO_THE_END = 255;
const ONES: u64 = 0x0101010101010101;

/** The two rows that are asked about. */
const ROOT: usize = 64;
/** How many more positions may be expanded. */
const NODES: usize = 128;
/** At `32 × hole + stones`: the layouts of the holes up to that one that have fewer stones. */
const FEWER: usize = 1024;
/** At `16 × handful + cell`, in 32 bytes: what sowing adds to each row, the last cell, and the stones stored. */
const SOWINGS: usize = 4096;
/** The moves that wait at each ply, in 32 bytes each. */
const STACK: usize = 1 << 17;
const STACK_END: usize = 1 << 20;
const ENDINGS: usize = STACK_END;
const MOVE: usize = 32;
/** Added to an ending's value, so that 0 can stand for one that is not yet known. */
const BIAS = 128;

let holes = 0;
let rule = 0;
let endingStones = 0;
/** A row with the stones that would take each hole just to the store. No hole beyond the last is ever so full. */
let stepsToStore: u64 = 0;

// Moves

// @ts-ignore: decorator
@inline function stonesAt(row: u64, hole: i32): i32 {
  return i32(row >> (u64(hole) << 3)) & 255;
}

// @ts-ignore: decorator
@inline function inHole(stones: i32, hole: i32): u64 {
  return u64(stones) << (u64(hole) << 3);
}

// @ts-ignore: decorator
@inline function total(row: u64): i32 {
  return i32((row * ONES) >> 56);
}

function listSowing(from: i32, stones: i32): void {
  let own: u64 = from < FIRST_OTHER ? 0 - inHole(stones, from) : 0;
  let other: u64 = from < FIRST_OTHER ? 0 : 0 - inHole(stones, from - FIRST_OTHER);
  let cell = from;
  let stored = 0;
  for (let left = stones; left > 0; left--) {
    cell = cell == holes - 1 ? STORE : cell == STORE ? FIRST_OTHER : cell == FIRST_OTHER + holes - 1 ? 0 : cell + 1;
    if (cell == STORE) stored++;
    else if (cell < FIRST_OTHER) own += inHole(1, cell);
    else other += inHole(1, cell - FIRST_OTHER);
  }
  const at = SOWINGS + (usize((stones << 4) + from) << 5);
  store<u64>(at, own);
  store<u64>(at, other, 8);
  store<i32>(at, cell, 16);
  store<i32>(at, stored, 20);
}

/** Threads that share a memory may each call this: they write the same bytes. */
export function setRules(holesASide: i32, ruleNumber: i32, mostEndingStones: i32): void {
  holes = holesASide;
  rule = ruleNumber;
  endingStones = mostEndingStones;
  stepsToStore = 0;
  for (let hole = 0; hole < FIRST_OTHER; hole++) stepsToStore += inHole(max(1, holes - hole), hole);
  for (let hole = 0; hole < holes; hole++) {
    for (let stones = 1; stones <= MOST_STONES; stones++) {
      listSowing(hole, stones);
      listSowing(FIRST_OTHER + hole, stones);
    }
  }
  for (let hole = 0; hole < 2 * holes; hole++) {
    for (let stones = 1, layouts: i64 = 1; stones <= endingStones; stones++) {
      store<i32>(FEWER + (usize((hole << 5) + stones) << 2), i32(layouts));
      layouts = (layouts * (stones + hole + 1)) / stones;
    }
  }
}

// What `play` gives. The rows are as the next mover sees them, and no stone is left when the game is over.
let nextOwn: u64 = 0;
let nextOther: u64 = 0;
let nextLeft = 0;
let gained = 0;
let again = false;

// @ts-ignore: decorator
@inline function play(own: u64, other: u64, hole: i32): void {
  let cell = hole;
  let stones = stonesAt(own, hole);
  let gain = 0;
  do {
    const at = SOWINGS + (usize((stones << 4) + cell) << 5);
    own += load<u64>(at);
    other += load<u64>(at, 8);
    cell = load<i32>(at, 16);
    gain += load<i32>(at, 20);
    stones = stonesAt(select(own, other, cell < FIRST_OTHER), cell & 7);
  } while (rule == RELAYS && cell != STORE && stones > 1);
  if (rule != RELAYS && cell < FIRST_OTHER && stones == 1) {
    const facing = stonesAt(other, holes - 1 - cell);
    if (facing > 0 || rule == CAPTURE_ALWAYS) {
      own -= inHole(1, cell);
      other -= inHole(facing, holes - 1 - cell);
      gain += facing + 1;
    }
  }
  const over = own == 0 || other == 0;
  again = cell == STORE;
  nextOwn = select(own, other, cell == STORE);
  nextOther = select(other, own, cell == STORE);
  nextLeft = over ? 0 : total(own + other);
  gained = over ? gain + total(own) - total(other) : gain;
}

// Endings

/** Numbers the positions without gaps, by the running totals of their holes. */
// @ts-ignore: decorator
@inline function endingAt(own: u64, other: u64): usize {
  let near = own * ONES;
  let far = (other + (near >> 56)) * ONES;
  const side = usize(holes) << 7;
  let index = 0;
  for (let at: usize = 0; at < side; at += 128, near >>= 8, far >>= 8)
    index += load<i32>(at + ((usize(near) & 255) << 2), FEWER) + load<i32>(at + side + ((usize(far) & 255) << 2), FEWER);
  return ENDINGS + usize(index);
}

/** Solves a position, and first whatever follows it that is not yet known. No line comes back to a position. */
function solveEnding(own: u64, other: u64): i32 {
  let most = -BIAS;
  for (let hole = 0; hole < holes; hole++) {
    if (stonesAt(own, hole) == 0) continue;
    play(own, other, hole);
    const gain = gained;
    const sign = select(1, -1, again);
    let later = nextLeft == 0 ? BIAS : i32(load<u8>(endingAt(nextOwn, nextOther)));
    if (later == 0) later = solveEnding(nextOwn, nextOther);
    most = max(most, gain + sign * (later - BIAS));
  }
  store<u8>(endingAt(own, other), most + BIAS);
  return most + BIAS;
}

/** The next way to share a row's stones among its holes, from all in the first. After the last comes 0. */
function nextRow(row: u64): u64 {
  const hole = i32(ctz(row)) >> 3;
  const stones = stonesAt(row, hole);
  return hole == holes - 1 ? 0 : row - inHole(stones, hole) + inHole(1, hole + 1) + u64(stones - 1);
}

/** Solves every position with so many stones on each side. Two threads that meet write the same byte. */
export function solveEndings(ownStones: i32, otherStones: i32): void {
  for (let other = u64(otherStones); other != 0; other = nextRow(other)) {
    for (let own = u64(ownStones); own != 0; own = nextRow(own))
      if (load<u8>(endingAt(own, other)) == 0) solveEnding(own, other);
  }
}

// The transposition table. A bucket is one cache line: three positions of 16 bytes, then five bytes for each,
// and the stamp of the search that it belongs to. Bounds are kept as their distance from the extremes.

const NOTES: usize = 48;
const ABOVE_LEAST: usize = 0;
const BELOW_MOST: usize = 1;
const BEST: usize = 2;
const TURNS: usize = 3;
const WORK: usize = 4;
const STAMP: usize = 63;

let table: usize = 0;
let shift: u64 = 0;
let stamp = 0;

/** A bucket with another stamp counts as empty. */
export function setTable(address: usize, bits: i32, newStamp: i32): void {
  table = address;
  shift = 64 - bits;
  stamp = newStamp;
}

// @ts-ignore: decorator
@inline function bucketOf(own: u64, other: u64): usize {
  const mixed = own * 0x9e3779b97f4a7c15;
  return table + (usize(((mixed ^ (mixed >> 32) ^ other) * 0xd6e8feb86659fd93) >> shift) << 6);
}

/** The address of a position's five bytes, or 0. */
// @ts-ignore: decorator
@inline function notesOn(bucket: usize, own: u64, other: u64): usize {
  if (i32(load<u8>(bucket, STAMP)) != stamp) return 0;
  if (((load<u64>(bucket) ^ own) | (load<u64>(bucket, 8) ^ other)) == 0) return bucket + NOTES;
  if (((load<u64>(bucket, 16) ^ own) | (load<u64>(bucket, 24) ^ other)) == 0) return bucket + NOTES + 5;
  return ((load<u64>(bucket, 32) ^ own) | (load<u64>(bucket, 40) ^ other)) == 0 ? bucket + NOTES + 10 : 0;
}

/** Puts a position in the place of the one that took the least work. */
function admit(bucket: usize, own: u64, other: u64): usize {
  if (i32(load<u8>(bucket, STAMP)) != stamp) {
    for (let at = bucket; at < bucket + 64; at += 8) store<u64>(at, 0);
    store<u8>(bucket, stamp, STAMP);
  }
  let slot: usize = load<u8>(bucket, NOTES + 5 + WORK) < load<u8>(bucket, NOTES + WORK) ? 1 : 0;
  if (load<u8>(bucket, NOTES + 10 + WORK) < load<u8>(bucket + 5 * slot, NOTES + WORK)) slot = 2;
  store<u64>(bucket + 16 * slot, own);
  store<u64>(bucket + 16 * slot, other, 8);
  store<u8>(bucket + 5 * slot, 0, NOTES + WORK);
  return bucket + NOTES + 5 * slot;
}

// Judgement

/** The stones in each row that can be sown without reaching the store. */
// @ts-ignore: decorator
@inline function staying(rows: v128): v128 {
  return v128.and(rows, i8x16.lt_u(rows, i64x2.splat(stepsToStore)));
}

/** A bit for each hole that gives a free move: the first row's in the low byte. */
// @ts-ignore: decorator
@inline function freeHoles(rows: v128): i32 {
  return i8x16.bitmask(i8x16.eq(rows, i64x2.splat(stepsToStore)));
}

/** How many more stones the first row has than the second. */
// @ts-ignore: decorator
@inline function surplus(rows: v128): i32 {
  return total(i64x2.extract_lane(rows, 0)) - total(i64x2.extract_lane(rows, 1));
}

/** A guess at the value. With relays it is as in expectimax.as; Kalah's is a fit to solved positions, in sixteenths. */
function guess(own: u64, other: u64, left: i32): i32 {
  const rows = i64x2(own, other);
  let value = 0;
  if (rule == RELAYS) {
    const stones = f64(left);
    value = i32(floor(min((stones * stones * stones) / 2700, 0.8 * stones) + 0.25 * f64(surplus(rows)) + 0.5));
  } else {
    const givenAway = i8x16.min_u(i8x16.sub_sat_u(rows, i64x2.splat(stepsToStore)), i8x16.splat(i8(holes)));
    const free = freeHoles(rows);
    const stones = 10 * surplus(rows) + 27 * surplus(staying(rows)) - 11 * surplus(givenAway);
    value = (stones + 44 * popcnt(free & 255) - 24 * popcnt(free >> 8) + 32) >> 4;
  }
  return max(-left, min(left, value));
}

/**
 * How early to try a move. In Kalah the weights were fitted to make proofs small, not to judge: so they also
 * favour a move that leaves the other side few replies.
 */
// @ts-ignore: decorator
@inline function promiseOf(own: u64, other: u64, hole: i32, mover: u64, waiter: u64, gain: i32, free: bool): i32 {
  if (rule == RELAYS) return gain + (free ? 256 : 0);
  const rows = i64x2(mover, waiter);
  const ready = freeHoles(rows);
  if (free) return 16 * gain + 80 + 16 * hole + 16 * popcnt(ready & 255);
  const before = i64x2(other, own);
  const filled = i8x16.bitmask(i8x16.ne(rows, i8x16.splat(0)));
  const wasFilled = i8x16.bitmask(i8x16.ne(before, i8x16.splat(0)));
  const stay = staying(rows);
  const stayed = staying(before);
  return (
    22 * gain + 6 * hole + select(14, 0, stonesAt(waiter, holes - 1) == 0) - select(12, 0, hole == holes - 1) +
    20 * popcnt(ready >> 8) - 12 * popcnt(ready & 255) +
    2 * popcnt(filled >> 8) - 14 * (popcnt(filled & 255) - popcnt(wasFilled & 255)) +
    4 * (total(i64x2.extract_lane(stay, 1)) - total(i64x2.extract_lane(stayed, 1))) -
    6 * (total(i64x2.extract_lane(stay, 0)) - total(i64x2.extract_lane(stayed, 0)))
  );
}

// Stones that each side is sure of in Kalah. A hole that reaches the store yields a stone when it is sown or
// swept, and only a capture can take it first, which ends the other's turn. So every second one is safe.

/** A bit for each hole that reaches the store: the mover's in the low byte. */
// @ts-ignore: decorator
@inline function reachingHoles(mover: u64, waiter: u64): i32 {
  return i8x16.bitmask(i8x16.ge_u(i64x2(mover, waiter), i64x2.splat(stepsToStore)));
}

/** The mover takes his free moves first, from the right. Any other sowing fills an empty last hole again. */
// @ts-ignore: decorator
@inline function sureOfMover(mover: u64, reaching: i32): i32 {
  const free = popcnt(freeHoles(i64x2.splat(mover)) & 255);
  const others = popcnt(reaching & 255) - free;
  const last = stonesAt(mover, holes - 1);
  return select(free + ((others + 1) >> 1), 2 * free - last + min(others, 1 + (others >> 1)), last > 1);
}

// The search

/** How many turns ahead Kalah's first moves are looked at before they are proved. Each turn on, it is one fewer. */
const FORESIGHT = 10;

/** The move that a rank stands for. */
// @ts-ignore: decorator
@inline function rankedMove(level: usize, rank: usize): usize {
  return level + usize(7 - (load<i32>(rank) & 7)) * MOVE;
}

/** `reach`, for the maker of a move that waits on the stack. */
// @ts-ignore: decorator
@inline function reachBy(move: usize, need: i32, turns: i32, foresight: i32, level: usize): i32 {
  const gain = i32(load<i16>(move, 16));
  const free = load<bool>(move, 19);
  const passed = select(0, 1, free);
  const later = turns == TO_THE_END ? turns : turns - passed;
  const still = free ? need - gain : 1 + gain - need;
  const value = reach(load<u64>(move), load<u64>(move, 8), load<u8>(move, 18), still, later, foresight - passed, level);
  return free ? gain + value : gain - value;
}

/** Ranks first the move that looks best. One that barely suffices can take a hundred times as long to prove. */
function promoteBest(level: usize, ranks: usize, open: i32, need: i32, turns: i32): void {
  let bar = need - 3;
  for (let rank = ranks; rank < ranks + (usize(open) << 2); rank += 4) {
    const move = rankedMove(level, rank);
    const old = bar;
    while (bar < need + 12) {
      const value = reachBy(move, bar, turns, 0, ranks + MOVE);
      if (value < bar || load<i32>(NODES) < 0) break;
      bar = value + 1;
    }
    if (bar == old) continue;
    const promoted = load<i32>(rank);
    for (let at = rank; at > ranks; at -= 4) store<i32>(at, load<i32>(at - 4));
    store<i32>(ranks, promoted);
  }
}

/**
 * Whether the mover gains `need`, looking so many turns ahead. A result of `need` or more is a lower bound on
 * the value, and any other an upper bound. It means nothing once the nodes have run out.
 */
function reach(own: u64, other: u64, left: i32, need: i32, turns: i32, foresight: i32, level: usize): i32 {
  // Every stone goes to one of the two, so true values come in steps of two.
  if (turns == TO_THE_END) need += (need + left) & 1;
  const bucket = bucketOf(own, other);
  let notes = notesOn(bucket, own, other);
  let least = -left;
  let most = left;
  let favourite = NO_HOLE;
  if (notes != 0) {
    if (turns != TO_THE_END || load<u8>(notes, TURNS) == TO_THE_END) favourite = load<u8>(notes, BEST);
    if (i32(load<u8>(notes, TURNS)) >= turns) {
      least += load<u8>(notes, ABOVE_LEAST);
      most -= load<u8>(notes, BELOW_MOST);
    }
  }
  if (least >= need) return least;
  if (most < need) return most;
  const nodes = load<i32>(NODES);
  store<i32>(NODES, nodes - 1);
  if (nodes <= 0) return 0;
  if (level + 9 * MOVE > STACK_END) unreachable();

  // First the moves that the stones left, and those that are sure, decide. The rest touch their buckets, so that the waits overlap.
  let best = -left;
  let end = level;
  let touched = 0;
  for (let hole = holes - 1; hole >= 0; hole--) {
    if (stonesAt(own, hole) == 0) continue;
    play(own, other, hole);
    let sure = gained - nextLeft;
    let hoped = gained + nextLeft;
    if (rule != RELAYS && nextLeft > 0 && turns == TO_THE_END) {
      const reaching = reachingHoles(nextOwn, nextOther);
      const ofMover = 2 * sureOfMover(nextOwn, reaching);
      const ofWaiter = popcnt(reaching >> 8) & ~1;
      sure += select(ofMover, ofWaiter, again);
      hoped -= select(ofWaiter, ofMover, again);
    }
    if (sure >= need) return sure;
    if (hoped < need) {
      best = max(best, hoped);
      continue;
    }
    const known = nextLeft <= endingStones ? endingAt(nextOwn, nextOther) : bucketOf(nextOwn, nextOther);
    touched += load<u8>(known);
    store<u64>(end, nextOwn);
    store<u64>(end, nextOther, 8);
    store<i16>(end, gained, 16);
    store<u8>(end, nextLeft, 18);
    store<u8>(end, again, 19);
    store<u8>(end, hole, 20);
    store<usize>(end, known, 24);
    end += MOVE;
  }
  store<i32>(end, touched);

  // Then those that the tables decide. The rest get a rank: their promise, and their place in the low bits.
  let open = 0;
  for (let move = level; move < end; move += MOVE) {
    const mover = load<u64>(move);
    const waiter = load<u64>(move, 8);
    const gain = i32(load<i16>(move, 16));
    const rest = i32(load<u8>(move, 18));
    const free = load<bool>(move, 19);
    const later = free || turns == TO_THE_END ? turns : turns - 1;
    let low = -rest;
    let high = rest;
    if (rest <= endingStones) low = high = i32(load<u8>(load<usize>(move, 24))) - BIAS;
    else if (later == 0) low = high = guess(mover, waiter, rest);
    else {
      const known = notesOn(load<usize>(move, 24), mover, waiter);
      if (known != 0 && i32(load<u8>(known, TURNS)) >= later) {
        low += load<u8>(known, ABOVE_LEAST);
        high -= load<u8>(known, BELOW_MOST);
      }
    }
    const sure = gain + (free ? low : -high);
    const hoped = gain + (free ? high : -low);
    if (sure >= need) return sure;
    if (hoped < need) {
      best = max(best, hoped);
      continue;
    }
    const hole = i32(load<u8>(move, 20));
    const leaning = rule == RELAYS ? 0 : (sure + hoped - 2 * gain) / 4;
    const promise = hole == favourite ? 1 << 16 : leaning + promiseOf(own, other, hole, mover, waiter, gain, free);
    const rank = (promise << 3) | (7 - i32((move - level) / MOVE));
    let at = end + (usize(open++) << 2);
    for (; at > end && load<i32>(at - 4) < rank; at -= 4) store<i32>(at, load<i32>(at - 4));
    store<i32>(at, rank);
  }

  // With few stones left, a proof is no dearer than a look.
  const look = min(foresight, (left - endingStones - 9) >> 1);
  if (look >= 2 && open > 1) promoteBest(level, end, open, need, look);
  for (let index = 0; index < open && best < need; index++) {
    const move = rankedMove(level, end + (usize(index) << 2));
    best = max(best, reachBy(move, need, turns, foresight, end + MOVE));
    if (load<i32>(NODES) < 0) return 0;
    if (best >= need) favourite = load<u8>(move, 20);
  }

  notes = notesOn(bucket, own, other);
  if (notes == 0) notes = admit(bucket, own, other);
  else if (i32(load<u8>(notes, TURNS)) > turns) return best;
  store<u8>(notes, min(255, left + (best >= need ? best : least)), ABOVE_LEAST);
  store<u8>(notes, min(255, left - (best >= need ? most : best)), BELOW_MOST);
  store<u8>(notes, favourite, BEST);
  store<u8>(notes, turns, TURNS);
  store<u8>(notes, max(i32(load<u8>(notes, WORK)), 32 - clz(nodes - load<i32>(NODES))), WORK);
  return best;
}

/** `reach` for the rows at `ROOT`. */
export function bound(need: i32, turns: i32): i32 {
  const own = load<u64>(ROOT);
  const other = load<u64>(ROOT, 8);
  const left = total(own + other);
  if (own == 0 || other == 0) return total(own) - total(other);
  if (left <= endingStones) return i32(load<u8>(endingAt(own, other))) - BIAS;
  const foresight = turns == TO_THE_END && rule != RELAYS ? FORESIGHT : 0;
  return turns == 0 ? guess(own, other, left) : reach(own, other, left, need, turns, foresight, STACK);
}
