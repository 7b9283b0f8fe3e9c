// Expectimax for Mancala with power-ups and special stones, with alpha-beta along the lines without a special
// stone. A row is a vector of 16 bits a hole, so it also takes the boards that have too many stones for search.as.

// The rules are arcade, the traditional game, and Kalah with capture=facing and with capture=always.
const ARCADE = 0;
const CAPTURE_FACING = 2;

// A set of power-ups has a bit for each.
const CONTINUE_TURN = 1;
const DOUBLE_POINTS = 2;

const NO_STONE = 0;
const HALF_HAND = 1;
const REVERSE = 2;
const SWITCH_SIDES = 3;

/** Cells 0 to 7 are the mover's holes, and 8 to 15 the other's. */
const FIRST_OTHER = 8;
const STORE = 16;

// A position is the mover's row, the other's, and then these.
const LEAD: usize = 32;
/** 1 if south is to move, else −1. */
const SIGN: usize = 36;
/** The power-ups that south holds, and then north. */
const HELD: usize = 40;
const IN_FORCE: usize = 48;
const FREE: usize = 52;
const OVER: usize = 56;
/** The actions that wait, best first: the promise of each, and its hole and power-ups. */
const ACTIONS: usize = 64;
const ACTION: usize = 16;
const PLY: usize = ACTIONS + 32 * ACTION;

/** For each direction, handful of up to a lap and cell, in 64 bytes: what sowing adds to each row, the last cell, and the stones stored. */
const SOWINGS: usize = 1024;
/** The position that is asked about, and after it one for each ply. expectimax.ts fills it in. */
const ROOT: usize = 1 << 16;

// Depth is spent unevenly: a chain of free moves is followed far, and what a special stone leads to only a little.
const FREE_MOVE_COST = 1;
const TURN_COST = 2;
const SPECIAL_STONE_COST = 5;

let holes = 0;
let rule = 0;
let specialChance: f64 = 0;
let budget = 0;
let tried = 0;
let guessed = false;

// Moves

function nextCell(cell: i32, reverse: bool): i32 {
  const last = FIRST_OTHER + holes - 1;
  if (reverse) return cell == 0 ? last : cell == FIRST_OTHER ? STORE : cell == STORE ? holes - 1 : cell - 1;
  return cell == last ? 0 : cell == holes - 1 ? STORE : cell == STORE ? FIRST_OTHER : cell + 1;
}

// @ts-ignore: decorator
@inline function cellAt(position: usize, cell: i32): usize {
  return position + (usize(cell) << 1);
}

// @ts-ignore: decorator
@inline function sowingAt(from: i32, stones: i32, reverse: bool): usize {
  return SOWINGS + (usize((((stones << 1) + i32(reverse)) << 4) + from) << 6);
}

function listSowing(from: i32, stones: i32, reverse: bool): void {
  const at = sowingAt(from, stones, reverse);
  v128.store(at, i16x8.splat(0));
  v128.store(at, i16x8.splat(0), 16);
  store<i32>(cellAt(at, STORE), 0);
  store<i16>(cellAt(at, from), -stones);
  let cell = from;
  for (let left = stones; left > 0; left--) {
    cell = nextCell(cell, reverse);
    store<i16>(cellAt(at, cell), load<i16>(cellAt(at, cell)) + 1);
  }
  store<i32>(at, cell, 36);
}

/** Starts a search that may try so many moves. */
export function begin(holesASide: i32, ruleNumber: i32, chance: f64, mostTried: i32): void {
  rule = ruleNumber;
  specialChance = chance;
  budget = mostTried;
  tried = 0;
  if (holes == holesASide) return;
  holes = holesASide;
  for (let from = 0; from < STORE; from++) {
    if ((from & 7) >= holes) continue;
    for (let stones = 1; stones <= 2 * holes + 1; stones++) {
      listSowing(from, stones, false);
      listSowing(from, stones, true);
    }
  }
}

// @ts-ignore: decorator
@inline function total(row: v128): i32 {
  return i32((u64(i64x2.extract_lane(row, 0) + i64x2.extract_lane(row, 1)) * 0x0001000100010001) >> 48);
}

/** Takes a lone last stone on the mover's side, with the stones opposite. Returns how many. */
function capture(position: usize, last: i32): i32 {
  if (last >= FIRST_OTHER || load<u16>(cellAt(position, last)) > 1) return 0;
  const opposite = cellAt(position, FIRST_OTHER + holes - 1 - last);
  const stones = i32(load<u16>(opposite));
  if (stones == 0 && rule == CAPTURE_FACING) return 0;
  store<u16>(opposite, 0);
  store<u16>(cellAt(position, last), 0);
  return stones + 1;
}

/** Writes what follows an action, which is a hole from 0 plus 8 × the power-ups declared, one ply on. */
function play(position: usize, action: i32, special: i32): void {
  const next = position + PLY;
  const declared = action >> 3;
  const reverse = special == REVERSE;
  const lap = 2 * holes + 1;
  let inForce = load<i32>(position, IN_FORCE) | declared;
  let own = v128.load(position);
  let other = v128.load(position, 16);
  let cell = action & 7;
  const opposite = FIRST_OTHER + holes - 1 - cell;
  if (special == SWITCH_SIDES && load<u16>(cellAt(position, opposite)) > 0) cell = opposite;
  let stones = i32(load<u16>(cellAt(position, cell)));
  if (special == HALF_HAND) stones = (stones + 1) >> 1;

  let points = 0;
  while (true) {
    const sowing = sowingAt(cell, min(stones, lap), reverse);
    own = i16x8.add(own, v128.load(sowing));
    other = i16x8.add(other, v128.load(sowing, 16));
    points += load<i32>(cellAt(sowing, STORE));
    cell = load<i32>(sowing, 36);
    stones -= lap;
    if (stones > 0) continue;
    v128.store(next, own);
    v128.store(next, other, 16);
    if (cell == STORE || rule >= CAPTURE_FACING) break;
    stones = load<u16>(cellAt(next, cell));
    if (stones > 1) continue;
    if (!(inForce & CONTINUE_TURN)) break;
    inForce ^= CONTINUE_TURN;
    do cell = nextCell(cell, reverse);
    while (cell == STORE || load<u16>(cellAt(next, cell)) == 0);
    stones = load<u16>(cellAt(next, cell));
  }
  if (inForce & DOUBLE_POINTS) points *= 2;
  if (rule >= CAPTURE_FACING) {
    points += capture(next, cell);
    own = v128.load(next);
    other = v128.load(next, 16);
  }

  const over = !v128.any_true(own) || !v128.any_true(other);
  if (over) points += total(own) - total(other);
  const sign = load<i32>(position, SIGN);
  const free = cell == STORE;
  v128.store(next + select<usize>(0, 16, free), own);
  v128.store(next + select<usize>(16, 0, free), other);
  store<i32>(next, load<i32>(position, LEAD) + sign * points, LEAD);
  store<i32>(next, select(sign, -sign, free), SIGN);
  store<i32>(next, load<i32>(position, HELD) & ~select(declared, 0, sign > 0), HELD);
  store<i32>(next, load<i32>(position, HELD + 4) & ~select(0, declared, sign > 0), HELD + 4);
  store<i32>(next, select(inForce, 0, free), IN_FORCE);
  store<i32>(next, i32(free), FREE);
  store<i32>(next, i32(over), OVER);
}

// Judgement

/** What a stone more on one's own side is worth, since a sweep may bring it home. */
const OWN_STONE = 0.25;
const TURN_IN_KALAH = 2.0;
// With relays, the move is worth about 5 stones of 24 and 42 of 48: chains of free moves grow that fast.
const TURN_CUBED = 1.0 / 2700.0;
const MOST_OF_THE_STONES = 0.8;
/** Special stones break long chains of free moves, so a turn brings less than it does without them. */
const ARCADE_TURN = 0.7;

/** What a set of power-ups is worth, as a share of the stones in the holes. expectimax.ts puts the four at 0. */
// @ts-ignore: decorator
@inline function shareOf(powerUps: i32): f64 {
  return load<f64>(usize(powerUps) << 3);
}

/** A guess at how far south will end ahead. */
function guess(position: usize): f64 {
  const lead = f64(load<i32>(position, LEAD));
  if (load<i32>(position, OVER)) return lead;
  const sign = f64(load<i32>(position, SIGN));
  const own = total(v128.load(position));
  const other = total(v128.load(position, 16));
  const left = f64(own + other);
  const move = rule >= CAPTURE_FACING ? TURN_IN_KALAH : min(TURN_CUBED * left * left * left, MOST_OF_THE_STONES * left);
  const turn = ARCADE_TURN * (move + OWN_STONE * f64(own - other));
  const held = sign * shareOf(load<i32>(position, IN_FORCE)) + shareOf(load<i32>(position, HELD)) - shareOf(load<i32>(position, HELD + 4));
  return lead + sign * turn + held * left;
}

// The search

/** The position's value to the player of that sign, who has just moved. */
// @ts-ignore: decorator
@inline function after(sign: f64, position: usize, depth: i32, low: f64, high: f64): f64 {
  tried++;
  if (load<i32>(position, OVER)) return sign * f64(load<i32>(position, LEAD));
  const free = load<i32>(position, FREE) != 0;
  const rest = depth - select(FREE_MOVE_COST, TURN_COST, free);
  if (rest <= 0 || tried > budget) {
    guessed = true;
    return sign * guess(position);
  }
  return free ? best(position, rest, low, high) : -best(position, rest, -high, -low);
}

/** To the mover. Exact between `low` and `high`; otherwise a bound beyond the one that it passes. */
function valueAt(position: usize, action: i32, depth: i32, low: f64, high: f64): f64 {
  const sign = f64(load<i32>(position, SIGN));
  const plain = 1 - specialChance;
  let special: f64 = 0;
  for (let stone = HALF_HAND; stone <= SWITCH_SIDES && rule == ARCADE; stone++) {
    play(position, action, stone);
    special += (specialChance / 3) * after(sign, position + PLY, depth - SPECIAL_STONE_COST, -Infinity, Infinity);
  }
  play(position, action, NO_STONE);
  return special + plain * after(sign, position + PLY, depth, (low - special) / plain, (high - special) / plain);
}

/** Lists the actions, and returns where they end. The likely best first lets the others be cut short. */
// @ts-ignore: decorator
@inline function listActions(position: usize, depth: i32): usize {
  const sign = load<i32>(position, SIGN);
  const mayDeclare = rule == ARCADE && !load<i32>(position, FREE);
  const held = mayDeclare ? load<i32>(position + select<usize>(0, 4, sign > 0), HELD) : 0;
  const filled = i16x8.bitmask(i16x8.ne(v128.load(position), i16x8.splat(0)));
  const first = position + ACTIONS;
  let end = first;
  for (let declared = 0; declared <= held; declared++) {
    if (declared & ~held) continue;
    for (let rest = filled; rest != 0; rest &= rest - 1, end += ACTION) {
      const action = ctz(rest) + (declared << 3);
      let at = end;
      if (depth > FREE_MOVE_COST) {
        tried++;
        play(position, action, NO_STONE);
        const promise = f64(sign) * guess(position + PLY);
        for (; at > first && load<f64>(at - ACTION) < promise; at -= ACTION) v128.store(at, v128.load(at - ACTION));
        store<f64>(at, promise);
      }
      store<i32>(at, action, 8);
    }
  }
  return end;
}

function best(position: usize, depth: i32, low: f64, high: f64): f64 {
  const end = listActions(position, depth);
  let most = -Infinity;
  for (let at = position + ACTIONS; at < end && most < high; at += ACTION) {
    const value = valueAt(position, load<i32>(at, 8), depth, select(low, most, low > most), high);
    if (value > most) most = value;
  }
  return most;
}

/** To the mover at `ROOT`: exact above `low`, and otherwise an upper bound. */
export function valueOf(action: i32, depth: i32, low: f64): f64 {
  return valueAt(ROOT, action, depth, low, Infinity);
}

export function isSpent(): bool {
  return tried > budget;
}

/** Whether any position was guessed at since this was last asked. */
export function takeGuessed(): bool {
  const was = guessed;
  guessed = false;
  return was;
}
