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
/** The rows of weights that the position last judged picks, a byte each. */
const INPUTS: usize = 512;
/** At `32 × hole + stones`: the layouts of the holes up to that one that have fewer stones. */
const FEWER: usize = 1024;
/** At `16 × handful + cell`, in 32 bytes: what sowing adds to each row, the last cell, and the stones stored. */
const SOWINGS: usize = 4096;
/** The network's weights, in rows of 64 × 16 bits. */
const NETWORK: usize = 72 << 10;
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
/** Positions with no more stones than this keep to the first buckets of the transposition table. */
let nearStones = 0;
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
  nearStones = hasNetwork(0) ? endingStones + 9 : 0;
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

/** 256 KB, which stays in the processor's cache. A position near the endings is proved sooner than it is fetched from further. */
const NEAR_BITS = 12;

let table: usize = 0;
let shift: u64 = 0;
let nearShift: u64 = 0;
let stamp = 0;

/** A bucket with another stamp counts as empty. */
export function setTable(address: usize, bits: i32, newStamp: i32): void {
  table = address;
  shift = 64 - bits;
  nearShift = 64 - min(bits, NEAR_BITS);
  stamp = newStamp;
}

// @ts-ignore: decorator
@inline function bucketOf(own: u64, other: u64, left: i32): usize {
  const mixed = own * 0x9e3779b97f4a7c15;
  const hash = (mixed ^ (mixed >> 32) ^ other) * 0xd6e8feb86659fd93;
  return table + (usize(hash >> select(nearShift, shift, left <= nearStones)) << 6);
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

/** A guess at the value in Kalah, in sixteenths of a stone: a linear fit to solved positions. */
// @ts-ignore: decorator
@inline function roughValue(rows: v128): i32 {
  const givenAway = i8x16.min_u(i8x16.sub_sat_u(rows, i64x2.splat(stepsToStore)), i8x16.splat(i8(holes)));
  const free = freeHoles(rows);
  const stones = 10 * surplus(rows) + 27 * surplus(staying(rows)) - 11 * surplus(givenAway);
  return stones + 44 * popcnt(free & 255) - 24 * popcnt(free >> 8) + 24;
}

// With six holes, a small neural network corrects that fit. Its inputs are the stones in each hole and each
// side's richest capture. Each picks a row of weights, and the rows add up to a layer of 64 rectified units.
// The stones that are left pick the row that weighs those.

const NETWORK_HOLES = 6;
const NETWORK_STONES = 48;
/** An input's rows, for 0 to 15 or more. */
const LEVELS = 16;
const ROW: usize = 128;
const FIRST_OUTPUT = 16 * LEVELS;

// @ts-ignore: decorator
@inline function hasNetwork(left: i32): bool {
  return rule != RELAYS && holes == NETWORK_HOLES && left <= NETWORK_STONES;
}

/** In the low byte of each half: the most stones that this row can capture with one move. */
// @ts-ignore: decorator
@inline function richestCaptures(rows: v128): v128 {
  const lap = i8x16.splat(i8(2 * NETWORK_HOLES + 1));
  const steps = i8x16.add(rows, i64x2.splat(0x0706050403020100));
  const landing = i8x16.min_u(steps, i8x16.sub(steps, lap));
  const found = i8x16.swizzle(rows, i8x16.add(landing, i64x2(0, 8 * ONES)));
  const isEmpty = v128.or(i8x16.eq(found, i8x16.splat(0)), i8x16.eq(rows, lap));
  const isSown = i8x16.lt_u(i8x16.sub(rows, i8x16.splat(1)), lap);
  const captures = v128.and(v128.and(isEmpty, isSown), i8x16.lt_u(landing, i8x16.splat(i8(NETWORK_HOLES))));
  // A sowing that comes round adds a stone to the facing hole, and a mask that is set is −1.
  const facing = i8x16.sub(i8x16.swizzle(rows, i8x16.sub(i64x2(13 * ONES, 5 * ONES), landing)), i8x16.ge_u(steps, lap));
  let most = v128.and(captures, i8x16.add(facing, i8x16.splat(i8(rule == CAPTURE_ALWAYS))));
  most = i8x16.max_u(most, i64x2.shr_u(most, 32));
  most = i8x16.max_u(most, i64x2.shr_u(most, 16));
  return i8x16.max_u(most, i64x2.shr_u(most, 8));
}

/** Each half has six holes and then the capture, in the seventh byte or the eighth by the rule. The other is 0. */
// @ts-ignore: decorator
@inline function inputsOf(rows: v128): v128 {
  const captures = i64x2.shr_u(i64x2.shl(richestCaptures(rows), 56), rule == CAPTURE_ALWAYS ? 0 : 8);
  return i8x16.add(i8x16.min_u(v128.or(rows, captures), i8x16.splat(i8(LEVELS - 1))), i64x2(0x7060504030201000, 0xf0e0d0c0b0a09080));
}

// @ts-ignore: decorator
@inline function outputOf(left: i32): i32 {
  return FIRST_OUTPUT + (max(left - 13, 0) >> 2);
}

// @ts-ignore: decorator
@inline function weighed(units: v128, weights: usize): v128 {
  return i32x4.dot_i16x8_s(i16x8.max_s(units, i16x8.splat(0)), v128.load(weights));
}

/** In sixteenths of a stone. A weight is in 32nds. */
function closeValue(own: u64, other: u64, left: i32): i32 {
  const rows = i64x2(own, other);
  if (!hasNetwork(left)) return roughValue(rows);
  v128.store(INPUTS, inputsOf(rows));
  let a = i16x8.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
  for (let input = INPUTS; input < INPUTS + 16; input++) {
    const row = usize(load<u8>(input)) * ROW;
    a = i16x8.add(a, v128.load(row, NETWORK));
    b = i16x8.add(b, v128.load(row, NETWORK + 16));
    c = i16x8.add(c, v128.load(row, NETWORK + 32));
    d = i16x8.add(d, v128.load(row, NETWORK + 48));
    e = i16x8.add(e, v128.load(row, NETWORK + 64));
    f = i16x8.add(f, v128.load(row, NETWORK + 80));
    g = i16x8.add(g, v128.load(row, NETWORK + 96));
    h = i16x8.add(h, v128.load(row, NETWORK + 112));
  }
  const at = NETWORK + usize(outputOf(left)) * ROW;
  const first = i32x4.add(i32x4.add(weighed(a, at), weighed(b, at + 16)), i32x4.add(weighed(c, at + 32), weighed(d, at + 48)));
  const second = i32x4.add(i32x4.add(weighed(e, at + 64), weighed(f, at + 80)), i32x4.add(weighed(g, at + 96), weighed(h, at + 112)));
  const sums = i32x4.add(first, second);
  const sum = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1) + i32x4.extract_lane(sums, 2) + i32x4.extract_lane(sums, 3);
  return roughValue(rows) + (sum >> 6);
}

/** For training. Writes the rows that the position at `ROOT` picks, and returns the fit that they are to correct. */
export function describe(): i32 {
  const rows = v128.load(ROOT);
  v128.store(INPUTS, inputsOf(rows));
  store<u8>(INPUTS, outputOf(total(load<u64>(ROOT) + load<u64>(ROOT, 8))) - FIRST_OUTPUT, 16);
  return roughValue(rows);
}

/** A guess at the value. With relays it is as in expectimax.as. */
function guess(own: u64, other: u64, left: i32): i32 {
  let value = 0;
  if (rule == RELAYS) {
    const stones = f64(left);
    value = i32(floor(min((stones * stones * stones) / 2700, 0.8 * stones) + 0.25 * f64(surplus(i64x2(own, other))) + 0.5));
  } else value = (closeValue(own, other, left) + 8) >> 4;
  return max(-left, min(left, value));
}

// How early to try a move in Kalah. The weights were fitted to make proofs small, not to judge: so they also favour a
// move that stores stones at once, and one that leaves the other side few replies. `rows` are the next mover's and the other's.

/** A bit for each hole that has stones: the first row's in the low byte. */
// @ts-ignore: decorator
@inline function filledHoles(rows: v128): i32 {
  return i8x16.bitmask(i8x16.ne(rows, i8x16.splat(0)));
}

/** `spare` is how far the network thinks that the move exceeds the need, in sixteenths. Beyond four stones it counts less. */
// @ts-ignore: decorator
@inline function promiseByNetwork(rows: v128, hole: i32, gain: i32, free: bool, spare: i32): i32 {
  const worth = spare + ((5 * min(spare - 64, 0)) >> 3) + 40 * gain;
  const ready = freeHoles(rows);
  if (free) return worth + 15 * hole + 20 * popcnt(ready & 255) + 6;
  const filled = filledHoles(rows);
  return (
    worth + 12 * hole + select(0, 42, filled & (1 << (FIRST_OTHER + NETWORK_HOLES - 1))) + 30 * popcnt(ready >> 8) +
    5 * popcnt(filled >> 8) - 25 * popcnt(filled & 255) + 7 * surplus(staying(rows))
  );
}

// @ts-ignore: decorator
@inline function promiseInKalah(before: v128, rows: v128, hole: i32, gain: i32, free: bool): i32 {
  const ready = freeHoles(rows);
  if (free) return 16 * gain + 80 + 16 * hole + 16 * popcnt(ready & 255);
  const filled = filledHoles(rows);
  const wasFilled = filledHoles(before);
  const stay = staying(rows);
  const stayed = staying(before);
  return (
    22 * gain + 6 * hole + select(0, 14, filled & (1 << (FIRST_OTHER + holes - 1))) - select(12, 0, hole == holes - 1) +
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

/** Without the network, how many turns ahead Kalah's first moves are looked at before they are proved. Each turn on, it is one fewer. */
const FORESIGHT = 10;

/** The move that a rank stands for. */
// @ts-ignore: decorator
@inline function rankedMove(level: usize, rank: usize): usize {
  return level + usize(7 - (load<i32>(rank) & 7)) * MOVE;
}

/** How early to try a move that waits on the stack. */
// @ts-ignore: decorator
@inline function promiseOf(own: u64, other: u64, left: i32, move: usize, need: i32): i32 {
  const mover = load<u64>(move);
  const waiter = load<u64>(move, 8);
  const rows = i64x2(mover, waiter);
  const gain = i32(load<i16>(move, 16));
  const free = load<bool>(move, 19);
  const hole = i32(load<u8>(move, 20));
  if (rule == RELAYS) return gain + (free ? 256 : 0);
  if (!hasNetwork(left)) return i32(load<i16>(move, 22)) + promiseInKalah(i64x2(other, own), rows, hole, gain, free);
  const value = closeValue(mover, waiter, load<u8>(move, 18));
  return promiseByNetwork(rows, hole, gain, free, 16 * (gain - need) + select(value, -value, free));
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
  const bucket = bucketOf(own, other, left);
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
    const isGuessed = turns == 1 && !again;
    const known = nextLeft <= endingStones ? endingAt(nextOwn, nextOther) : isGuessed ? bucket : bucketOf(nextOwn, nextOther, nextLeft);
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

  // Then those that the tables decide. The rest are open, and note which way their bounds lean.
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
    store<i16>(move, (sure + hoped - 2 * gain) / 4, 22);
    store<i32>(end + (usize(open++) << 2), 7 - i32((move - level) / MOVE));
  }

  // A rank is a move's promise, with its place in the low bits.
  for (let index = 0; index < open && open > 1; index++) {
    let at = end + (usize(index) << 2);
    const move = rankedMove(level, at);
    const promise = i32(load<u8>(move, 20)) == favourite ? 1 << 16 : promiseOf(own, other, left, move, need);
    const rank = (promise << 3) | load<i32>(at);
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
  const foresight = turns == TO_THE_END && rule != RELAYS && !hasNetwork(left) ? FORESIGHT : 0;
  return turns == 0 ? guess(own, other, left) : reach(own, other, left, need, turns, foresight, STACK);
}
