import { sum } from '@parlor/core';
import { makeMove, type MancalaAction, type MancalaView, SPECIAL_STONES } from '@parlor/core/mancala';
import { leadOf, shareOf, signOf } from './judge.ts';
import { actionsAt, SPECIAL_CHANCE } from './moves.ts';
import { prospect } from './prospect.ts';

// Depth is spent unevenly: a chain of free moves is followed far, and what a special stone leads to only a little.
const FREE_MOVE_COST = 1;
const TURN_COST = 2;
const SPECIAL_STONE_COST = 5;
const MOST_DEPTH = 80;

/** The window opens this far below the best so far, so that a worse move's bound never ties with it. */
const BELOW_BEST = 1e-6;

/** Special stones break long chains of free moves, so a turn brings less than it does without them. */
const ARCADE_TURN = 0.7;

/** A guess at how far south will end ahead. */
function guess(view: MancalaView): number {
  const { mode, powerUps, inForce } = view;
  const sign = signOf(view);
  const southern = sum(view.south);
  const northern = sum(view.north);
  const left = southern + northern;
  const turn = ARCADE_TURN * prospect(mode === 'kalah', left, sign * (southern - northern));
  const held = sign * shareOf(inForce) + shareOf(powerUps[0]) - shareOf(powerUps[1]);
  return leadOf(view) + sign * turn + held * left;
}

/**
 * How the master and the coach see arcade: deepening expectimax over the engine's own moves, with alpha-beta
 * along the lines without a special stone. Unlike `Search`, it weighs luck at every move and gives true margins.
 */
export class Expectimax {
  /** Whether the last finished depth guessed at any position. */
  open = true;
  private tried = 0;
  private guessed = false;

  constructor(private readonly budget: number) {}

  /** The mover's expected margin after each action. With `bestOnly`, a worse action's is only a bound. */
  values(view: MancalaView, actions: readonly MancalaAction[], bestOnly: boolean): number[] {
    let values = actions.map(() => 0);
    for (let depth = 1; depth <= MOST_DEPTH && this.open; depth++) {
      this.guessed = false;
      const found = values.slice();
      let most = -Infinity;
      for (const index of [...actions.keys()].sort((one, other) => values[other] - values[one])) {
        const low = bestOnly ? most - BELOW_BEST : -Infinity;
        found[index] = this.valueOf(view, actions[index], depth, low, Infinity);
        most = Math.max(most, found[index]);
      }
      if (this.tried > this.budget) break;
      values = found;
      this.open = this.guessed;
    }
    return values;
  }

  /** To the mover. Exact between `low` and `high`; otherwise a bound beyond the one that it passes. */
  private valueOf(
    view: MancalaView,
    action: MancalaAction,
    depth: number,
    low: number,
    high: number,
  ): number {
    const sign = signOf(view);
    const plain = view.mode === 'arcade' ? 1 - SPECIAL_CHANCE : 1;
    let special = 0;
    if (plain < 1) {
      for (const stone of SPECIAL_STONES) {
        const outcome = makeMove(view, action, stone);
        const value = this.after(sign, outcome, depth - SPECIAL_STONE_COST, -Infinity, Infinity);
        special += (SPECIAL_CHANCE / SPECIAL_STONES.length) * value;
      }
    }
    const next = makeMove(view, action);
    return special + plain * this.after(sign, next, depth, (low - special) / plain, (high - special) / plain);
  }

  /** The position's value to the player of that sign, who has just moved. */
  private after(sign: number, view: MancalaView, depth: number, low: number, high: number): number {
    this.tried++;
    if (view.toMove === null) return sign * leadOf(view);
    const rest = depth - (view.freeMove ? FREE_MOVE_COST : TURN_COST);
    if (rest <= 0 || this.tried > this.budget) {
      this.guessed = true;
      return sign * guess(view);
    }
    return view.freeMove ? this.best(view, rest, low, high) : -this.best(view, rest, -high, -low);
  }

  private best(view: MancalaView, depth: number, low: number, high: number): number {
    let most = -Infinity;
    for (const action of this.inOrder(view, depth)) {
      most = Math.max(most, this.valueOf(view, action, depth, Math.max(low, most), high));
      if (most >= high) break;
    }
    return most;
  }

  /** The likely best move first lets the others be cut short. */
  private inOrder(view: MancalaView, depth: number): MancalaAction[] {
    const actions = actionsAt(view);
    if (depth <= FREE_MOVE_COST) return actions;
    this.tried += actions.length;
    const sign = signOf(view);
    return actions
      .map((action) => ({ action, promise: sign * guess(makeMove(view, action)) }))
      .sort((one, other) => other.promise - one.promise)
      .map(({ action }) => action);
  }
}
